import { useCdn, useIsHydrating, Widget } from '@stowage/react-core';
import { cx } from 'class-variance-authority';
import { type ReactNode, useRef, useState } from 'react';
import type { FileBrowserProps } from '../../context/props';
import {
  createBrowserStore,
  HostSearchContext,
  StoreContext,
  useBrowser,
  useStore,
} from '../../context/store-context';
import { useFolder } from '../../queries/folders';
import { namesAlong } from '../../queries/labels';
import { prefetchFirstPage, useFirstPage } from '../../queries/listings';
import { IconsContext } from '../../ui/icons';
import { useLayoutEffect } from '../../ui/use-layout-effect';
import type { Handlers } from '../../ui/use-lend-handlers';
import { useUploadListener } from '../../uploads/use-upload-listener';
import { RootInteraction } from '../lazy-interaction';
import { useOpenFolder } from './use-open-folder';
import { useStartUp } from './use-start-up';

export interface RootProps extends FileBrowserProps {
  /** Parts, in any markup of your own. */
  children?: ReactNode;
}

/** Holds a file browser's state, its dialogs and its drop zone. It is a column that fills its parent. */
export function Root({ className, style, ...props }: RootProps) {
  return (
    <Widget className={cx('stw-files', className)} style={style}>
      <Provider {...props} />
    </Widget>
  );
}

function Provider(props: RootProps) {
  const cdn = useCdn();
  const isHydrating = useIsHydrating();
  const [store] = useState(() => {
    const created = createBrowserStore(props);
    // A server's markup is on show for long, so it has the controls.
    created.hold({ isStarting: !isHydrating });
    prefetchFirstPage(cdn, created.getState().query);
    return created;
  });
  useLayoutEffect(() => store.setOptions(props), [store, props]);
  useUploadListener(props.onUpload);

  return (
    <StoreContext.Provider value={store}>
      <IconsContext.Provider value={props.icons}>
        <HostSearchContext.Provider value={props.search}>
          <Layout>{props.children}</Layout>
        </HostSearchContext.Provider>
      </IconsContext.Provider>
    </StoreContext.Provider>
  );
}

function Layout({ children }: { children: ReactNode }) {
  useListed();
  const isStarting = useStartUp();
  const area = useRef<HTMLDivElement>(null);
  const [handlers, setHandlers] = useState<Handlers>({
    // Until drops can be taken they are refused, or the browser would leave the page to open the file.
    onDragOver(event) {
      if (event.defaultPrevented) return;
      event.preventDefault();
      event.dataTransfer.dropEffect = 'none';
    },
  });

  return (
    <>
      <div ref={area} className="stw-layout" aria-busy={isStarting} {...handlers}>
        {children}
      </div>
      {!isStarting && <RootInteraction area={area} onHandlers={setHandlers} />}
    </>
  );
}

/** Tells the store what the server lists, whichever parts are drawn. */
function useListed() {
  const cdn = useCdn();
  const store = useStore();
  const query = useBrowser((state) => state.query);
  const page = useFirstPage(query);
  const folderUuid = useOpenFolder(page);
  const isSignedOut = page.error?.status === 401;
  // A folder that can't be listed may still take uploads.
  const { folder } = useFolder(query.path, page.error?.status === 403);
  const canInside = page.isPending
    ? store.getState().canInside
    : (folder?.canInside ?? page.data?.can);
  useLayoutEffect(() => {
    const pathNames = namesAlong(cdn, query.path);
    store.hold({
      listed: { firstPage: page.data, folderUuid, canInside, pathNames, isSignedOut },
      isStarting: page.isPending && store.getState().isStarting,
    });
  }, [cdn, store, query, page.isPending, page.data, folderUuid, canInside, isSignedOut]);
}
