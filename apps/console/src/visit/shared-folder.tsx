import { saveUrl } from '@stowage/react-core/browser';
import type { FileAction, FileColumn } from '@stowage/react-storage';
import * as Files from '@stowage/react-storage/parts';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { messages } from './messages';
import { useFreshUrls } from './use-fresh-urls';
import { usePathInHistory } from './use-path-in-history';

const KEPT_ACTIONS = ['preview', 'download', 'toggleView', 'goUp', 'selectAll'];

const columns = (builtIn: readonly FileColumn[]) =>
  builtIn.filter(({ id }) => ['name', 'date', 'size'].includes(id));

/** The folder that is open, as a zip. */
const downloadAll: FileAction = {
  id: 'downloadAll',
  label: messages.downloadAll,
  icon: <Download />,
  in: ['toolbar'],
  look: 'primary',
  async run({ client, folder, toast }) {
    const found = await client.files.get({ path: folder });
    const zip = found.ok ? await client.files.zip({ uuids: [found.data.uuid] }) : found;
    if (zip.ok) saveUrl(zip.data);
    else toast.fail(messages.downloadFailed, zip);
  },
};

/** Opening a file shows it, since a visitor has no details to see. */
function openToView(open: FileAction): FileAction {
  return {
    ...open,
    run(context) {
      const [entry] = context.entries;
      if (entry?.kind === 'file') context.actionFor('preview', entry)?.run();
      else open.run(context);
    },
  };
}

const actions = (builtIn: readonly FileAction[]) => [
  ...builtIn.filter(({ id }) => id === 'open').map(openToView),
  ...builtIn.filter(({ id }) => KEPT_ACTIONS.includes(id)),
  downloadAll,
];

export function SharedFolder({ title, children }: { title: string; children: ReactNode }) {
  useFreshUrls();
  return (
    <Files.Root
      className="visit-files"
      readOnly
      openOnClick
      columns={columns}
      actions={actions}
      {...usePathInHistory()}
    >
      <div className="visit-heading">
        <h1 className="page-heading">
          <bdi>{title}</bdi>
        </h1>
        <Files.Toolbar />
      </div>
      {children}
      <div className="visit-location">
        <Files.Breadcrumb />
        <Files.Search />
      </div>
      <Files.List className="visit-content" />
    </Files.Root>
  );
}
