import { can, joinPath } from '@stowage/api-client/rules';
import { Button, Input, useActor, usePreload, Widget, type WidgetProps } from '@stowage/react-core';
import { FolderPlus, Search, Upload } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import { Listing } from '../listing/listing';
import { useStorageMessages } from '../messages';
import { UploadStatus } from '../uploads/upload-status';
import { Breadcrumb } from './breadcrumb';
import type { Overlay } from './overlays';
import { useSettled } from './use-settled';

const loadOverlays = () => import('./overlays');
const Overlays = lazy(loadOverlays);

/** Long enough to skip most keystrokes of a word, and short enough not to be noticed. */
const SEARCH_DELAY = 80;

export interface FileBrowserProps extends WidgetProps {
  /** The folder to show. With it, the widget navigates only through `onPathChange`. */
  path?: string;
  /** The folder to start in, when `path` is not given. `/` by default. */
  defaultPath?: string;
  /** Called when the user goes to another folder. */
  onPathChange?: (path: string) => void;
}

/** Lists, searches, uploads and downloads files. It fills a parent that has a height. */
export function FileBrowser({ className, style, ...props }: FileBrowserProps) {
  return (
    <Widget className={`stw-browser ${className ?? ''}`} style={style}>
      <Browser {...props} />
    </Widget>
  );
}

function Browser({ path: givenPath, defaultPath = '/', onPathChange }: FileBrowserProps) {
  const messages = useStorageMessages();
  const { data: actor } = useActor();
  const [ownPath, setOwnPath] = useState(defaultPath);
  const [search, setSearch] = useState('');
  const [overlay, setOverlay] = useState<Overlay>();
  const settledSearch = useSettled(search.trim(), SEARCH_DELAY);
  usePreload(loadOverlays);

  const path = joinPath(givenPath ?? ownPath);
  const canWrite = actor !== undefined && can(actor, 'files:write');
  const openUploads = () => setOverlay({ kind: 'upload' });

  function navigate(to: string) {
    setSearch('');
    setOwnPath(to);
    onPathChange?.(to);
  }

  return (
    <section className="stw-card stw-browser-card" aria-label={messages.title}>
      <div className="stw-browser-heading">
        <h2 className="stw-title">{messages.title}</h2>
        {canWrite && (
          <div className="stw-browser-actions">
            <Button icon={<FolderPlus />} onClick={() => setOverlay({ kind: 'new-folder' })}>
              {messages.newFolder}
            </Button>
            <Button variant="primary" icon={<Upload />} onClick={openUploads}>
              {messages.uploadFiles}
            </Button>
          </div>
        )}
      </div>
      <div className="stw-browser-location">
        <Breadcrumb path={path} onNavigate={navigate} />
        <Input
          className="stw-browser-search"
          type="search"
          icon={<Search />}
          aria-label={messages.search}
          placeholder={messages.search}
          value={search}
          onChange={(event) => setSearch(event.target.value)}
          onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        />
      </div>
      <Listing
        query={{ path, search: search && settledSearch }}
        canWrite={canWrite}
        onNavigate={navigate}
        onMenu={(entry, point) => setOverlay({ kind: 'menu', entry, ...point })}
      />
      <UploadStatus onShowQueue={openUploads} />
      <Suspense>
        {overlay && (
          <Overlays
            overlay={overlay}
            path={path}
            onNavigate={navigate}
            onClose={() => setOverlay(undefined)}
          />
        )}
      </Suspense>
    </section>
  );
}
