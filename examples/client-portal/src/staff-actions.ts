import { unwrap } from '@stowage/api-client';
import type { FileAction } from '@stowage/react-storage';
import { openYear } from './api';

const markFiled: FileAction = {
  id: 'markFiled',
  label: 'Mark as filed',
  when: ({ count, entries: [entry] }) => count === 1 && entry?.kind === 'file' && !entry.locked,
  async run({ entries: [{ id, name }], client, toast }) {
    await unwrap(client.files.lock({ id, locked: true }));
    toast.show({ type: 'success', title: `${name} is filed, and can't be changed` });
  },
};

const openNextYear: FileAction = {
  id: 'openYear',
  label: 'Open next year',
  in: ['toolbar'],
  // Only in a client's own folder, such as `/bakery`.
  when: ({ folder }) => /^\/[^/]+$/.test(folder),
  async run({ folder }) {
    await openYear(folder.slice(1), new Date().getFullYear() + 1);
  },
};

export const STAFF_ACTIONS = [markFiled, openNextYear];
