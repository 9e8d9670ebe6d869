/** What has the focus. `document.activeElement` alone stops at the host of a shadow root. */
export function focusedElement(): HTMLElement | undefined {
  let focused = globalThis.document?.activeElement;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  return (focused ?? undefined) as HTMLElement | undefined;
}
