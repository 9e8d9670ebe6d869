import type { Region } from './region';

const ID = {
  segment: 0x18538067,
  seekHead: 0x114d9b74,
  seek: 0x4dbb,
  seekPosition: 0x53ac,
  cluster: 0x1f43b675,
  tags: 0x1254c367,
  tag: 0x7373,
  simpleTag: 0x67c8,
  tagName: 0x45a3,
  checksum: 0xbf,
  void: 0xec,
};

interface Element {
  id: number;
  whole: Region;
  data: Region;
}

/** A WebM or an MKV that was converted from a phone's video has its location as a tag. */
export async function redactMatroska(file: Region): Promise<void> {
  for await (const { data: segment } of elementsIn(file, ID.segment)) {
    for await (const element of elementsIn(segment)) {
      // Thousands of clusters of pictures and sound follow. The seek head lists any tags after them.
      if (element.id === ID.cluster) return;
      if (element.id === ID.tags) await redactTags(element.data);
      if (element.id === ID.seekHead) await redactListed(element.data, segment);
    }
  }
}

async function redactListed(seekHead: Region, segment: Region): Promise<void> {
  for await (const seek of elementsIn(seekHead, ID.seek)) {
    for await (const { data } of elementsIn(seek.data, ID.seekPosition)) {
      const listed = await elementsIn(segment.slice(numberIn(await data.read(0, 8)))).next();
      if (listed.value?.id === ID.tags) await redactTags(listed.value.data);
    }
  }
}

async function redactTags(tags: Region): Promise<void> {
  const locations = [];
  for await (const tag of elementsIn(tags, ID.tag)) {
    for await (const simpleTag of elementsIn(tag.data, ID.simpleTag)) {
      for await (const { data } of elementsIn(simpleTag.data, ID.tagName)) {
        if (/location|gps/i.test(await data.text(0, 256))) locations.push(simpleTag.whole);
      }
    }
  }
  if (locations.length === 0) return;
  locations.forEach(makeVoid);
  for await (const { whole } of elementsIn(tags, ID.checksum)) makeVoid(whole);
}

/** Every reader passes over a void element. */
function makeVoid(element: Region): void {
  const isShort = element.size < 128;
  const head = Buffer.alloc(isShort ? 2 : 9, ID.void);
  if (isShort) head[1] = 0x80 + element.size - head.length;
  else head.writeBigUInt64BE((1n << 56n) + BigInt(element.size - head.length), 1);
  element.write(head);
  element.slice(head.length).fill(0);
}

/** An id and a length, each as long as its leading zeros say, and then the data (RFC 8794). */
async function* elementsIn(parent: Region, only?: number): AsyncGenerator<Element, undefined> {
  const sizeAt = (bytes: Buffer, at: number) => Math.clz32(bytes[at] ?? 0) - 23;
  for (let at = 0; at < parent.size; ) {
    const head = await parent.read(at, 12);
    const idSize = sizeAt(head, 0);
    const lengthSize = sizeAt(head, idSize);
    if (idSize > 4 || lengthSize > 8) return;
    head[idSize] = head.readUInt8(idSize) & (0xff >> lengthSize);
    const id = numberIn(head.subarray(0, idSize));
    const headSize = idSize + lengthSize;
    const whole = parent.slice(at, headSize + numberIn(head.subarray(idSize, headSize)));
    if (!only || id === only) yield { id, whole, data: whole.slice(headSize) };
    at += whole.size;
  }
}

function numberIn(bytes: Buffer): number {
  return bytes.reduce((sum, byte) => sum * 256 + byte, 0);
}
