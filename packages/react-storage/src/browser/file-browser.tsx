import { Widget } from '@stowage/react-core';
import { cx } from 'class-variance-authority';
import { BrowserCard } from './browser-card';
import type { FileBrowserProps } from './props';
import { BrowserContext, useBrowserState } from './use-browser';

/** A file manager: folders, search, versions and trash. It fills a parent that has a height. */
export function FileBrowser({ className, style, ...props }: FileBrowserProps) {
  return (
    <Widget className={cx('stw-browser', className)} style={style}>
      <Browser {...props} />
    </Widget>
  );
}

function Browser(props: FileBrowserProps) {
  return (
    <BrowserContext.Provider value={useBrowserState(props)}>
      <BrowserCard />
    </BrowserContext.Provider>
  );
}
