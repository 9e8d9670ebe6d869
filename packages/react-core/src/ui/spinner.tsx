/** With a label it is announced. Without one it is decoration, beside text that says the same. */
export function Spinner({ label }: { label?: string }) {
  if (!label) return <span className="stw-spinner" />;
  return <span className="stw-spinner" role="status" aria-label={label} />;
}
