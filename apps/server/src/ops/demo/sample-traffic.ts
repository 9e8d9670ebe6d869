import { DAY, HOUR, MINUTE } from '../../base/clock';
import type { Hit } from '../../base/events';
import type { FileEntry } from '../../features/files/entries';
import { SAMPLE_HOST } from '../../features/traffic/batch';
import { floorTo, QUARTER_HOUR } from '../../features/traffic/tables';

const WEEK = 7 * DAY;
const BUSIEST_HOUR = 300;
const FULLEST_CACHE = 24 * 1024 * 1024;

/** A week of made-up requests for these files, oldest first. */
export function* sampleTraffic(
  workspaceId: string,
  files: readonly FileEntry[],
  now: number,
): Generator<Hit> {
  for (let at = now - WEEK; at < now; ) {
    // Squaring makes the first files the popular ones.
    const file = files[Math.floor(Math.random() ** 2 * files.length)];
    if (file)
      yield {
        workspaceId,
        folderIds: [workspaceId],
        at,
        host: SAMPLE_HOST,
        path: file.path,
        ...exchange(file),
      };
    at += Math.ceil((2 * Math.random() * HOUR) / (BUSIEST_HOUR * loadAt(at, now)));
  }
}

/** The memory cache's size over that week, as the sums of a sample each minute. */
export function* sampleMemory(now: number) {
  const samples = QUARTER_HOUR / MINUTE;
  const end = floorTo(now, QUARTER_HOUR);
  for (let start = end - WEEK; start < end; start += QUARTER_HOUR)
    yield { start, samples, bytes: samples * Math.round(FULLEST_CACHE * loadAt(start, now)) };
}

/** From 0 to 1: busy by day, and growing through the week. */
function loadAt(at: number, now: number): number {
  const daylight = 0.6 + 0.4 * Math.sin((2 * Math.PI * at) / DAY - 2);
  return daylight * (1 - (0.4 * (now - at)) / WEEK);
}

function exchange({
  size,
  contentType,
}: FileEntry): Omit<Hit, 'workspaceId' | 'folderIds' | 'at' | 'host' | 'path'> {
  const chance = Math.random();
  const cache = Math.random() < 0.9 ? 'HIT' : 'MISS';
  const duration = (cache === 'HIT' ? 0.4 : 30) * (0.5 + Math.random());
  const plain = {
    kind: 'file',
    method: 'GET',
    status: 200,
    cache,
    duration,
    sentBytes: size,
    receivedBytes: 0,
    originalBytes: null,
  } as const;

  if (chance < 0.01)
    return {
      ...plain,
      kind: 'upload',
      method: 'POST',
      cache: 'BYPASS',
      sentBytes: 0,
      receivedBytes: size,
    };
  if (chance < 0.025) return { ...plain, status: 404, cache: 'BYPASS', sentBytes: 60 };
  if (chance < 0.15) return { ...plain, status: 304, sentBytes: 0 };
  if (!/^image\/(jpeg|png)$/.test(contentType)) return plain;
  return {
    ...plain,
    kind: 'image',
    sentBytes: Math.round(size * (0.05 + 0.25 * Math.random())),
    originalBytes: size,
  };
}
