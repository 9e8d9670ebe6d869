const sheets = new WeakMap<Element, CSSStyleSheet>();

/**
 * sonner and Monaco put their styles in the document's head, from where they reach no shadow root.
 * This gives them to the one that a node is in, if any.
 * @param start How the library's stylesheet begins.
 */
export function adoptHeadStyle(node: Node | null | undefined, start: string): void {
  const root = node?.getRootNode();
  if (!(root instanceof ShadowRoot)) return;
  const styles = [...document.head.querySelectorAll('style')];
  const style = styles.find(({ textContent }) => textContent?.startsWith(start));
  if (!style) return;

  const sheet = sheets.get(style) ?? new CSSStyleSheet();
  if (!sheets.has(style)) sheet.replaceSync(style.textContent ?? '');
  sheets.set(style, sheet);
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets.unshift(sheet);
}
