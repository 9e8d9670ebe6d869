// Lets a host's columns, actions, sections and icons be DOM nodes.
import type { FileAction, FileBrowserProps, FileColumn } from '@stowage/react-storage';
import { type ReactNode, useMemo } from 'react';
import type { PropsOf } from '../definitions';
import type { Content, Shaper } from '../shaping';

type Table = 'columns' | 'actions' | 'details' | 'icons';

type Tables = { [Name in Table]: FileBrowserProps[Name] };

type Section = Parameters<NonNullable<Tables['details']>>[0][number];

/** A built-in item's own content is React's already, and passes through. */
function toReact(content: Content | ReactNode, { isCopied = false } = {}): ReactNode {
  if (!(content instanceof Node)) return content;
  return (
    <span
      style={{ display: 'contents' }}
      ref={(box) => {
        if (box?.firstChild !== content)
          box?.replaceChildren(isCopied ? content.cloneNode(true) : content);
      }}
    />
  );
}

/** The host's types are React's with other content, which `convert` makes good. */
function converting<Item>(
  shaper: unknown,
  convert: (item: Item) => Item,
): Shaper<Item> | undefined {
  return shaper ? (builtIn) => (shaper as Shaper<Item>)(builtIn).map(convert) : undefined;
}

export function useTables(props: PropsOf<'stowage-file-browser'>): Tables {
  const { columns, actions, details, icons } = props;
  return useMemo(
    () => ({
      columns: converting<FileColumn>(columns, (column) => ({
        ...column,
        header: toReact(column.header, { isCopied: true }),
        cell: (entry) => toReact(column.cell(entry)),
      })),
      actions: converting<FileAction>(actions, (action) => ({
        ...action,
        icon: toReact(action.icon, { isCopied: true }),
      })),
      details: converting<Section>(details, (section) => ({
        ...section,
        content: (entry, context) => toReact(section.content(entry, context)),
      })),
      icons:
        icons &&
        Object.fromEntries(
          Object.entries(icons).map(([name, icon]) => [name, toReact(icon, { isCopied: true })]),
        ),
    }),
    [columns, actions, details, icons],
  );
}
