import { joinPath, splitPath } from '@stowage/api-client/rules';
import { ChevronRight } from 'lucide-react';
import { useStorageMessages } from '../messages';

export function Breadcrumb({ path, onNavigate }: { path: string; onNavigate(path: string): void }) {
  const messages = useStorageMessages();
  const names = splitPath(path);
  const crumbs = [messages.home, ...names].map((label, depth) => ({
    label,
    to: joinPath(...names.slice(0, depth)),
  }));

  return (
    <nav className="stw-breadcrumb" aria-label={messages.breadcrumb}>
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
