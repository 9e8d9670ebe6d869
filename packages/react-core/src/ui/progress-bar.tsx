import { cva } from 'class-variance-authority';

const bar = cva('stw-progress', {
  variants: {
    tone: { accent: null, success: 'stw-progress-success', danger: 'stw-progress-danger' },
  },
});

export interface ProgressBarProps {
  /** Its accessible name. */
  label: string;
  /** From 0 to 1. */
  value: number;
  /** `meter` for a level, such as storage used, rather than work under way. */
  role?: 'progressbar' | 'meter';
  /** Its colour. `accent` by default. */
  tone?: 'accent' | 'success' | 'danger';
}

/** A bar that fills from the start of the line. */
export function ProgressBar({ label, value, role = 'progressbar', tone }: ProgressBarProps) {
  const percent = Math.min(100, Math.max(0, value * 100 || 0));
  const aria = { role, 'aria-label': label, 'aria-valuenow': Math.round(percent) };
  return (
    <div className={bar({ tone })} {...aria}>
      <div className="stw-progress-fill" style={{ width: percent && `max(4px, ${percent}%)` }} />
    </div>
  );
}
