// A PNG may state its colours by a gamma and by primaries. Browsers follow those, and libvips only a
// profile, so one is made of them.
import { deflateSync } from 'node:zlib';
import sharp, { type Sharp } from 'sharp';
import { chunksBeforePixels, withChunk } from './png-chunks';

type Vector = [number, number, number];

/** As a PNG has them: the gamma, then x and y of white, red, green and blue, all times 100,000. */
const SRGB_GAMMA = 45_455;
const SRGB_POINTS = [31_270, 32_900, 64_000, 33_000, 30_000, 60_000, 15_000, 6_000];
const SCALE = 100_000;

/** The white of every profile, and the cone responses by which colours are adapted to it. */
const D50: Vector = [0.9642, 1, 0.8249];
const BRADFORD: Vector[] = [
  [0.8951, -0.7502, 0.0389],
  [0.2664, 1.7135, -0.0685],
  [-0.1614, 0.0367, 1.0296],
];

/** Undefined unless this is a PNG that states, without a profile, colours other than sRGB's. */
export function impliedProfileOf(bytes: Buffer): Buffer | undefined {
  const chunks = chunksBeforePixels(bytes);
  const [gamma] = numbersIn(chunks.get('gAMA'), 1) ?? [];
  // Chromium ignores primaries that come without a gamma.
  if (!gamma || chunks.has('iCCP') || chunks.has('sRGB')) return undefined;
  const points = numbersIn(chunks.get('cHRM'), 8) ?? SRGB_POINTS;
  const isNear = (value: number, usual = 0) => Math.abs(value - usual) < 100;
  if (isNear(gamma, SRGB_GAMMA) && points.every((value, at) => isNear(value, SRGB_POINTS[at]))) {
    return undefined;
  }
  const exponent = SCALE / gamma;
  const primaries = primariesOf(points);
  // Browsers ignore values that make no sense.
  const isSound = [exponent, ...primaries.flat()].every((value) => Math.abs(value) < 100);
  return isSound ? profileOf(exponent, primaries) : undefined;
}

/** The same pixels under a profile, from which sharp converts them. */
export async function withProfile(image: Sharp, profile: Buffer): Promise<Sharp> {
  return sharp(withProfileChunk(await image.png({ compressionLevel: 0 }).toBuffer(), profile));
}

export function withProfileChunk(png: Buffer, profile: Buffer): Buffer {
  return withChunk(png, 'iCCP', Buffer.concat([Buffer.from('icc\0\0'), deflateSync(profile)]));
}

function numbersIn(data: Buffer | undefined, count: number): number[] | undefined {
  if (data?.length !== 4 * count) return undefined;
  return Array.from({ length: count }, (_, nth) => data.readUInt32BE(4 * nth));
}

/** Red, green and blue in XYZ, such that together they make D50. */
function primariesOf(points: number[]): Vector[] {
  const pointAt = (at: number): Vector => {
    const [x = 0, y = 0] = points.slice(at);
    return [x / y, 1, (SCALE - x - y) / y];
  };
  const white = pointAt(0);
  const primaries = [2, 4, 6].map(pointAt);
  const shares = solve(primaries, white);
  const [from, to] = [combine(BRADFORD, white), combine(BRADFORD, D50)];
  return primaries.map((primary, nth) => {
    const cones = combine(BRADFORD, primary);
    return solve(
      BRADFORD,
      vectorOf((axis) => ((shares[nth] ?? 0) * cones[axis] * to[axis]) / from[axis]),
    );
  });
}

function vectorOf(along: (axis: 0 | 1 | 2) => number): Vector {
  return [along(0), along(1), along(2)];
}

/** A matrix, given as its columns, times a vector. */
function combine(columns: Vector[], weights: Vector): Vector {
  return vectorOf((axis) =>
    weights.reduce((sum, weight, nth) => sum + weight * (columns[nth]?.[axis] ?? 0), 0),
  );
}

/** The weights for which `combine` gives this result, by Cramer's rule. */
function solve(columns: Vector[], result: Vector): Vector {
  return vectorOf((axis) => determinant(columns.with(axis, result)) / determinant(columns));
}

function determinant(columns: Vector[]): number {
  const [a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0, i = 0] = columns.flat();
  return a * (e * i - f * h) - b * (d * i - f * g) + c * (d * h - e * g);
}

/** The smallest ICC profile of a display: a header, a table of tags, and their data. */
function profileOf(exponent: number, primaries: Vector[]): Buffer {
  const words = (...values: number[]) => Buffer.from(new Int32Array(values).buffer).swap32();
  const xyz = (vector: Vector) => words(...vector.map((value) => Math.round(value * 0x1_0000)));
  const typed = (type: string, data: Buffer) => Buffer.concat([Buffer.from(type), words(0), data]);
  const curve = typed('curv', words(1, Math.round(exponent * 0x100) << 16));
  const tags = primaries.flatMap((primary, nth) => [
    { name: `${'rgb'[nth]}XYZ`, data: typed('XYZ ', xyz(primary)) },
    { name: `${'rgb'[nth]}TRC`, data: curve },
  ]);
  tags.push({ name: 'wtpt', data: typed('XYZ ', xyz(D50)) });

  const header = Buffer.alloc(128);
  let size = header.length + 4 + 12 * tags.length;
  const table = tags.flatMap(({ name, data }) => {
    size += data.length;
    return [Buffer.from(name), words(size - data.length, data.length)];
  });
  words(size, 0, 0x0210_0000).copy(header);
  header.write('mntrRGB XYZ ', 12);
  header.write('acsp', 36);
  xyz(D50).copy(header, 68);
  return Buffer.concat([header, words(tags.length), ...table, ...tags.map(({ data }) => data)]);
}
