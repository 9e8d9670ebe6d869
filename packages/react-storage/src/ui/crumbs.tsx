import { joinPath, splitPath } from '@stowage/api-client';
import type { WidgetProps } from '@stowage/react-core';
import { cx } from 'class-variance-authority';
import { ChevronRight } from 'lucide-react';
import { useStorageMessages } from '../messages/storage-messages';

interface CrumbsProps extends WidgetProps {
  path: string;
  /** What each step is called. */
  pathNames: readonly string[];
  onNavigate(path: string): void;
}

export function Crumbs({ path, pathNames, onNavigate, className, style }: CrumbsProps) {
  const messages = useStorageMessages();
  const names = splitPath(path);
  const crumbs = [messages.home, ...pathNames].map((label, depth) => ({
    label,
    to: joinPath(...names.slice(0, depth)),
  }));

  return (
    <nav
      className={cx('stw-part stw-breadcrumb', className)}
      style={style}
      aria-label={messages.breadcrumb}
    >
      <ol>
        {crumbs.map(({ label, to }) => (
          <li key={to}>
            <button
              type="button"
              className="stw-crumb stw-truncate"
              aria-current={to === path ? 'location' : undefined}
              data-drop-folder={to}
              onClick={() => onNavigate(to)}
            >
              {label}
            </button>
            {to !== path && <ChevronRight />}
          </li>
        ))}
      </ol>
    </nav>
  );
}
