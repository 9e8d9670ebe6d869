// What sharp can't decode is drawn as a PNG, which is then transformed like any other.
import { fork } from 'node:child_process';
import sharp, { type Metadata } from 'sharp';
import { SECOND } from '../../base/clock';
import type { Box } from './geometry';
import { withProfileChunk } from './implied-profile';
import { imageMemory, MAX_TRANSFORM_MEMORY, type TransformOptions } from './memory';

export interface Job {
  bytes: Uint8Array;
  /** Of a PDF, from 1. Without it, the bytes are a HEIC. */
  page?: number;
  box: Box;
  maxPixels: number;
  hasAlpha: boolean;
}

export type Outcome = { png: Uint8Array } | { problem: string };

const MIB = 1024 * 1024;

/** Node and sharp, in the decoder's process. */
const OVERHEAD = 100 * MIB;

const WASM_PAGE = 64 * 1024;

/** What a page takes can't be told beforehand, so its decoder is held to this. */
const PDF_HEAP = 256 * MIB;

/** An A4 page at 500 to the inch. */
const MAX_PAGE_PIXELS = 25_000_000;

/** Bytes for each pixel: in the HEIC decoder's heap, and for a picture outside it. */
const HEIC_HEAP = 9;
const RAW = 4;

/** The code for Display P3's primaries, in ITU-T H.273. */
const P3_PRIMARIES = 12;

export function isHeic({ format, compression }: Metadata): boolean {
  return format === 'heif' && compression === 'hevc';
}

export async function renderHeic(
  bytes: Buffer,
  { width, height, hasAlpha, icc }: Metadata,
  box: Box,
  options: TransformOptions,
): Promise<Buffer> {
  const pixels = width * height;
  const heap = 32 * MIB + bytes.length + pixels * HEIC_HEAP;
  const job = { bytes, box, hasAlpha, maxPixels: pixels };
  const png = await render(job, { heap, pixels }, options);
  const profile = icc ?? (await namedProfileOf(bytes));
  return profile ? withProfileChunk(png, profile) : png;
}

export function renderPage(bytes: Buffer, page: number, box: Box, options: TransformOptions) {
  const job = { bytes, page, box, hasAlpha: false, maxPixels: MAX_PAGE_PIXELS };
  return render(job, { heap: PDF_HEAP + bytes.length, pixels: MAX_PAGE_PIXELS }, options);
}

/** In place of a profile, a HEIC may have a box that names its colours. */
async function namedProfileOf(bytes: Buffer): Promise<Buffer | undefined> {
  const at = bytes.indexOf('colrnclx');
  if (at < 0 || bytes[at + 9] !== P3_PRIMARIES) return undefined;
  const pixel = sharp({ create: { width: 1, height: 1, channels: 3, background: 'white' } });
  return (await sharp(await pixel.withIccProfile('p3').png().toBuffer()).metadata()).icc;
}

async function render(
  job: Job,
  { heap, pixels }: { heap: number; pixels: number },
  { workspaceId, timeoutSeconds }: TransformOptions,
): Promise<Buffer> {
  const weight = OVERHEAD + job.bytes.length + heap + pixels * RAW;
  if (weight > MAX_TRANSFORM_MEMORY) throw new Error('it would take too much memory.');
  const run = () => runProcess(job, heap, timeoutSeconds);
  const outcome = await imageMemory.run(run, { workspaceId, weight });
  if ('problem' in outcome) throw new Error(outcome.problem);
  return Buffer.from(outcome.png.buffer, outcome.png.byteOffset, outcome.png.length);
}

/** Resolves when the process has ended, and so has given its memory back. */
function runProcess(job: Job, heap: number, seconds: number): Promise<Outcome> {
  const child = fork(new URL('./render-process.js', import.meta.url), {
    execArgv: [`--wasm-max-mem-pages=${Math.ceil(heap / WASM_PAGE)}`],
    env: {},
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  let outcome: Outcome = { problem: 'its decoder crashed.' };
  function end(result: Outcome) {
    outcome = result;
    child.kill('SIGKILL');
  }
  const deadline = setTimeout(end, seconds * SECOND, { problem: 'timeout' });
  return new Promise<Outcome>((resolve, reject) => {
    child
      .once('message', end)
      .once('close', () => resolve(outcome))
      .on('error', reject);
    // If it can't be sent, the process has ended, and that is what is reported.
    child.send(job, () => {});
  }).finally(() => clearTimeout(deadline));
}
