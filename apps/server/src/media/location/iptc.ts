import type { Region } from './region';

const SPACE = 0x20;
const MARKER = 0x1c;
const CAPTION_RECORD = 2;

/** The location's code and name, the city, the sublocation, the state, the country's code and name. */
const PLACES = new Set([26, 27, 90, 92, 95, 100, 101]);

/** IPTC's IIM: datasets of a marker, a record, a number, a length and a value. */
export async function redactIptc(iptc: Region): Promise<void> {
  for (let at = 0; at < iptc.size; ) {
    const head = await iptc.read(at, 5);
    if (head[0] !== MARKER) return;
    const length = head.readUInt16BE(3);
    const isPlace = head[1] === CAPTION_RECORD && PLACES.has(head.readUInt8(2));
    if (isPlace) iptc.slice(at + 5, length).fill(SPACE);
    at += 5 + length;
  }
}
