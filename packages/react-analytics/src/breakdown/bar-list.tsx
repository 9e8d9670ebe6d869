interface Bar {
  label: string;
  value: number;
  /** Any CSS colour. The accent by default. */
  color?: string;
}

interface BarListProps {
  bars: Bar[];
  /** The value that fills a row. */
  full: number;
  write(value: number): string;
}

/** Labelled values, each over a bar of its size. */
export function BarList({ bars, full, write }: BarListProps) {
  return (
    <ol className="stw-traffic-bars">
      {bars.map(({ label, value, color }) => (
        <li key={label}>
          <span
            className="stw-traffic-bar"
            style={{ color, width: `${(100 * value) / (full || 1)}%` }}
          />
          <span className="stw-truncate" title={label}>
            {label}
          </span>{' '}
          <span className="stw-figure">{write(value)}</span>
        </li>
      ))}
    </ol>
  );
}
