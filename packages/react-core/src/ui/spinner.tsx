interface SpinnerProps {
  /** What is being waited for. */
  label?: string;
}

/** With a label it is announced. Without one it is decoration, beside text that says the same. */
export function Spinner({ label }: SpinnerProps) {
  if (!label) return <span className="stw-spinner" />;
  return <span className="stw-spinner" role="status" aria-label={label} />;
}
