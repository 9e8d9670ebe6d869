import type { Line } from './plots';

/** A line's name, after a dot in its colour. */
export function LineName({ line }: { line: Line }) {
  return (
    <span className="stw-traffic-line-name">
      <span style={{ background: line.color }} />
      {line.name}
    </span>
  );
}
