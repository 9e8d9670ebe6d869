/**
 * Keeps the Escape that closes one of our layers from going on to a modal of the host's, which
 * would close too. One that has been prevented closes nothing, and is for something inside.
 */
export function keepEscape(event: KeyboardEvent): void {
  if (!event.defaultPrevented) event.stopPropagation();
}
