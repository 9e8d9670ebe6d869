// Checked by the compiler, and never run.
import {
  type Entry,
  type FileAction,
  FileBrowser,
  type FileColumn,
  FilePicker,
  type Selection,
} from '@stowage/react-storage';
import * as Files from '@stowage/react-storage/parts';
import { expectTypeOf } from 'vitest';

export const shaped = (
  <FileBrowser
    columns={(builtIn) => {
      expectTypeOf(builtIn).toEqualTypeOf<readonly FileColumn[]>();
      return [...builtIn, { id: 'owner', header: 'Owner', cell: (entry) => entry.createdBy }];
    }}
    actions={(builtIn) => [
      ...builtIn.filter(({ id }) => id !== 'trash'),
      {
        id: 'send',
        label: 'Send',
        when: ({ count, can }) => count > 0 && can('files:read'),
        async run({ entries, selection, confirm, openDialog }) {
          expectTypeOf(entries).toEqualTypeOf<readonly Entry[]>();
          expectTypeOf(selection).toEqualTypeOf<Selection>();
          expectTypeOf(await confirm('Send?')).toEqualTypeOf<boolean>();
          expectTypeOf(await openDialog<string>(() => null)).toEqualTypeOf<string | undefined>();
        },
      },
    ]}
    details={(builtIn) => [...builtIn, { id: 'notes', content: ({ name }) => name }]}
    icons={{ folder: null, send: <i /> }}
    onConflict="version"
  />
);

export const refusedActions: FileAction[] = [
  // @ts-expect-error: there is no such place.
  { id: 'a', label: 'A', in: ['sidebar'], run() {} },
  // @ts-expect-error: `when` only asks, and so can't open anything.
  { id: 'b', label: 'B', when: ({ confirm }) => !!confirm, run() {} },
  // @ts-expect-error: there is no such permission.
  { id: 'c', label: 'C', when: ({ can }) => can('files:everything'), run() {} },
];

export const refusedColumns: FileColumn[] = [
  // @ts-expect-error: the server has no such order.
  { id: 'a', header: 'A', cell: () => null, sort: 'owner' },
  // @ts-expect-error: a folder has no version.
  { id: 'b', header: 'B', cell: (entry) => entry.version },
];

// @ts-expect-error: a picker has no details.
export const refusedPicker = <FilePicker onPick={() => {}} details={() => []} />;

export function Layout() {
  expectTypeOf(Files.useFileBrowser(({ count }) => count)).toEqualTypeOf<number>();
  // @ts-expect-error: the store's own workings are not public.
  Files.useFileBrowser(({ cursor }) => cursor);
  return (
    <Files.Root defaultPath="/contracts">
      <Files.Details>{(entry) => expectTypeOf(entry).toEqualTypeOf<Entry>()}</Files.Details>
    </Files.Root>
  );
}
