// One React root, with one provider, for each token source. Its elements are portals of it, and so
// share a cache, a connection and an upload queue.
import {
  CdnProvider,
  ErrorBoundary,
  ErrorState,
  Themed,
  useConnection,
  WidgetSettings,
} from '@stowage/react-core';
import { memo, useEffect, useMemo } from 'react';
import { createPortal } from 'react-dom';
import { createRoot, type Root } from 'react-dom/client';
import { attributeOf } from './definitions';
import { adoptStyles, dialogAround } from './page';
import type { Slot } from './slot';
import { isSameSource, type Source, sourceOf, tokenFetcherOf } from './sources';

interface Group {
  source: Source;
  root: Root;
  slots: Map<HTMLElement, Placed>;
}

interface Placed extends Slot {
  key: number;
  dialog: HTMLElement | undefined;
}

const groups = new Set<Group>();

let lastKey = 0;

export function draw(slot: Slot): void {
  const { element, widget, props } = slot;
  const source = sourceOf(props);
  const group = [...groups].find((other) => isSameSource(other.source, source)) ?? addGroup(source);
  if (!group.slots.has(element)) {
    remove(element);
    // Whatever stood in for the widget while it loaded.
    if (!element.querySelector('.stw-root')) element.replaceChildren();
  }

  const dialog = dialogAround(element);
  adoptStyles(widget.styles, [element, dialog ?? document.body]);
  group.slots.set(element, { ...slot, dialog, key: group.slots.get(element)?.key ?? ++lastKey });
  render(group);
}

/** With a source's last element, its uploads and its connection end too. */
export function remove(element: HTMLElement): void {
  for (const group of groups) {
    if (!group.slots.delete(element)) continue;
    if (group.slots.size > 0) render(group);
    else {
      groups.delete(group);
      group.root.unmount();
    }
  }
}

function addGroup(source: Source): Group {
  // The prefix keeps our ids apart from each other's, and from those of a React of the host's.
  const root = createRoot(document.createElement('div'), { identifierPrefix: `stw${++lastKey}-` });
  const group = { source, root, slots: new Map() };
  groups.add(group);
  return group;
}

function render({ source, root, slots }: Group): void {
  const placed = [...slots.values()];
  root.render(
    <CdnProvider
      baseUrl={source.baseUrl}
      workspaceId={source.workspaceId}
      getToken={tokenFetcherOf(source)}
      onError={({ code, message }) => {
        for (const { props } of placed) props.onError({ code, message });
      }}
    >
      {placed.map((slot) => createPortal(<Content slot={slot} />, slot.element, String(slot.key)))}
    </CdnProvider>,
  );
}

const Content = memo(function Content({ slot }: { slot: Placed }) {
  const { widget, props, dialog, onNewUser } = slot;
  const { client } = useConnection();
  useEffect(() => client.onIdentityChange(onNewUser), [client, onNewUser]);
  const { theme, appearance: given, language, locale, messages } = props;
  const appearance = useMemo(() => ({ theme, ...given }), [theme, given]);
  const [misread] = Object.entries(props).find(([, value]) => Number.isNaN(value)) ?? [];
  return (
    <WidgetSettings {...{ appearance, language, locale, messages }} portalContainer={dialog}>
      <ErrorBoundary
        fallback={(error, retry) => (
          <Themed>
            <ErrorState error={error} onRetry={retry} />
          </Themed>
        )}
      >
        {misread ? (
          <Themed>
            <p role="alert">{attributeOf(misread)} must be a number.</p>
          </Themed>
        ) : (
          <widget.default {...props} />
        )}
      </ErrorBoundary>
    </WidgetSettings>
  );
});
