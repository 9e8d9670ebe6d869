import { PRESETS, type TrafficRange } from './range';

/** A range as text, for a URL: `7d`, or two ISO 8601 instants with `..` between them. */
export function formatRange(range: TrafficRange): string {
  if (typeof range === 'string') return range;
  return `${range.from.toISOString()}..${range.to.toISOString()}`;
}

/** Reads what `formatRange` wrote. Anything that is not a range gives undefined. */
export function parseRange(text: string | null | undefined): TrafficRange | undefined {
  const [from, to] = (text ?? '').split('..', 2).map((part) => new Date(part));
  if (from && to && from < to) return { from, to };
  return PRESETS.find((preset) => preset === text);
}
