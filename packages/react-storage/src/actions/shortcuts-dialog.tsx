import { Dialog } from '@stowage/react-core/dialog';
import type { RunContext } from '../tables/file-action';
import { keysOf } from '../tables/keys';
import type { Kit } from './kit';

const SIGNS: Record<string, string> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
};
const APPLE_SIGNS: Record<string, string> = { Mod: '⌘', Alt: '⌥', Shift: '⇧', Backspace: '⌫' };

/** Lists the list's own keys, and those of every action in the table. */
export function showShortcuts({ actions, openDialog }: RunContext, { messages }: Kit): void {
  const rows = [
    { label: messages.shortcutMove, keys: ['ArrowUp', 'ArrowDown'] },
    { label: messages.shortcutExtend, keys: ['Shift+ArrowUp', 'Shift+ArrowDown'] },
    { label: messages.shortcutTick, keys: ['Space'] },
    { label: messages.clearSelection, keys: ['Escape'] },
    { label: messages.shortcutMenu, keys: ['Shift+F10'] },
    ...actions.map((action) => ({ label: action.label, keys: keysOf(action) })),
  ].filter(({ keys }) => keys.length > 0);

  const own = /Mac|iP/.test(navigator.platform) ? APPLE_SIGNS : { Mod: 'Ctrl' };
  const signs: Record<string, string> = { ...SIGNS, ...own };
  const nameOf = (key: string) => messages.keyName(signs[key] ?? key);

  void openDialog(({ close }) => (
    <Dialog title={messages.shortcuts} onClose={close}>
      <dl className="stw-shortcuts">
        {rows.map(({ label, keys }) => (
          <div key={keys.join()}>
            <dt>{label}</dt>
            {keys.map((chord) => (
              <dd key={chord}>
                <kbd dir="ltr">
                  {chord
                    .split(/\+(?=.)/)
                    .map(nameOf)
                    .join(' ')}
                </kbd>
              </dd>
            ))}
          </div>
        ))}
      </dl>
    </Dialog>
  ));
}
