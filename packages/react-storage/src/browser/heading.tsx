import { Button, IconButton } from '@stowage/react-core';
import { FilePlus, FolderPlus, Layers, LayoutGrid, List, Trash2, Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStorageMessages } from '../messages';
import { type Overlay, useBrowser } from './use-browser';

/** The title, the toggles, and the buttons that add files or empty the trash. */
export function Heading() {
  const messages = useStorageMessages();
  const browser = useBrowser();
  const { scope, view, allowed, firstPage, setOverlay } = browser;
  const isTrashEmpty = scope.path === '/' && !scope.search && firstPage.data?.total === 0;

  const opener = (overlay: Overlay, icon: ReactNode, label: string) => (
    <Button className="stw-shrinking-button" icon={icon} onClick={() => setOverlay(overlay)}>
      <span>{label}</span>
    </Button>
  );

  return (
    <div className="stw-browser-heading">
      <h2 className="stw-title">{scope.trash ? messages.trash : messages.title}</h2>
      <div className="stw-browser-toggles">
        <IconButton
          label={view === 'list' ? messages.gridView : messages.listView}
          icon={view === 'list' ? <LayoutGrid /> : <List />}
          onClick={() => browser.setView(view === 'list' ? 'grid' : 'list')}
        />
        {!browser.isPicking && (
          <IconButton
            label={scope.stacked ? messages.unstackVersions : messages.stackVersions}
            icon={<Layers />}
            data-state={scope.stacked ? 'on' : 'off'}
            onClick={browser.toggleStacked}
          />
        )}
        {(allowed.delete || allowed.purge || scope.trash) && (
          <IconButton
            label={scope.trash ? messages.closeTrash : messages.openTrash}
            icon={<Trash2 />}
            data-state={scope.trash ? 'on' : 'off'}
            onClick={browser.toggleTrash}
          />
        )}
      </div>
      <div className="stw-browser-actions">
        {allowed.change && opener({ kind: 'new-folder' }, <FolderPlus />, messages.newFolder)}
        {allowed.change && opener({ kind: 'new-file' }, <FilePlus />, messages.newFile)}
        {allowed.add && (
          <Button
            variant={browser.isPicking ? 'secondary' : 'primary'}
            icon={<Upload />}
            onClick={() => setOverlay({ kind: 'upload' })}
          >
            {messages.uploadFiles}
          </Button>
        )}
        {scope.trash && allowed.purge && (
          <Button disabled={isTrashEmpty} onClick={() => setOverlay({ kind: 'empty-trash' })}>
            {messages.emptyTrash}
          </Button>
        )}
      </div>
    </div>
  );
}
