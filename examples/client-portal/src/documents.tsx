import type { FileAction, FileColumn } from '@stowage/react-storage';
import * as Files from '@stowage/react-storage/parts';
import type { ReactNode } from 'react';

/** The built-in columns, actions and sections that suit a portal. The rest are for a CDN. */
const KEPT = new Set([
  ...['name', 'date', 'size'],
  ...['open', 'preview', 'details', 'download', 'upload', 'createFolder'],
  ...['rename', 'move', 'trash', 'undo', 'selectAll', 'goUp', 'shortcuts'],
  ...['lock', 'activity'],
]);
const kept = <Item extends { id: string }>(table: readonly Item[]) =>
  table.filter(({ id }) => KEPT.has(id));

const filed: FileColumn = {
  id: 'filed',
  header: 'Status',
  width: 96,
  cell: ({ locked }) => locked && <span className="status">Filed</span>,
};

/** One layout serves clients and staff. What each sees and may do follows from their token. */
export function Documents({ actions, children }: { actions: FileAction[]; children: ReactNode }) {
  return (
    <Files.Root
      className="portal"
      columns={(builtIn) => [...kept(builtIn), filed]}
      actions={(builtIn) => [...actions, ...kept(builtIn)]}
      details={kept}
      icons={{ private: null }}
      onConflict="keep-both"
    >
      <aside className="sidebar">
        <h1>Client Portal</h1>
        <Files.Tree className="folders" />
        {children}
      </aside>
      <main>
        <header>
          <Files.Breadcrumb />
          <Files.Search style={{ width: 200 }} />
          <Files.Action id="openYear" />
          <Files.Action id="upload">Add documents</Files.Action>
        </header>
        <Files.List />
        <Files.UploadStatus />
      </main>
      <Files.Details className="document" />
    </Files.Root>
  );
}
