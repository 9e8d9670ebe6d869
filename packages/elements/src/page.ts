// What an element needs of the page around it.
import { DEFINITIONS } from './definitions';

const sheets = new Map<string, CSSStyleSheet>();

/** A widget fills an element that has been given a height. */
const HOST_STYLES = `:where(${Object.keys(DEFINITIONS).join()}):where(:not([hidden])){display:block}`;

/** Adds a stylesheet to the document or shadow root of each of these nodes, once. */
export function adoptStyles(css: string, nodes: readonly Node[]): void {
  let sheet = sheets.get(css);
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(HOST_STYLES + css);
    sheets.set(css, sheet);
  }
  for (const node of nodes) {
    const { adoptedStyleSheets } = node.getRootNode() as Document | ShadowRoot;
    if (!adoptedStyleSheets.includes(sheet)) adoptedStyleSheets.push(sheet);
  }
}

/** A modal makes the rest of the page inert, or takes its focus, so menus and toasts must go into it. */
export function dialogAround(element: Element): HTMLElement | undefined {
  for (let node: Element | null = element; node; node = parentOf(node)) {
    if (node.matches('dialog, [aria-modal=true]')) return node as HTMLElement;
  }
  return undefined;
}

function parentOf(node: Element): Element | null {
  return (
    node.assignedSlot ??
    node.parentElement ??
    (node.getRootNode() as Partial<ShadowRoot>).host ??
    null
  );
}

/** A browser scrolls all that is in an element to the top when that is moved. The function given undoes this. */
export function rememberScrolling(element: Element): () => void {
  const tops = new WeakMap<Element, number>();
  element.addEventListener(
    'scroll',
    ({ target }) => tops.set(target as Element, (target as Element).scrollTop),
    true,
  );
  return () => {
    for (const scroller of element.querySelectorAll('[role=grid], [role=tree]'))
      scroller.scrollTop = tops.get(scroller) ?? 0;
  };
}
