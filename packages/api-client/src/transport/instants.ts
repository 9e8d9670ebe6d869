/** An invalid date has no JSON. It goes as text, for the server to refuse by name. */
export function toWireTime(time: Date | undefined): string | undefined {
  return time && (time.toJSON() ?? String(time));
}
