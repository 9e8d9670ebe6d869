import type { Line } from './plots';

/** A line's name, after a sample of its stroke. */
export function LineName({ line }: { line: Line }) {
  return (
    <span className="stw-traffic-line-name">
      <span style={{ borderColor: line.color, borderStyle: line.dashes ? 'dashed' : 'solid' }} />
      {line.name}
    </span>
  );
}
