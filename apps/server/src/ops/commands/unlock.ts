import { EventEmitter } from 'node:events';
import type { Command } from 'commander';
import { systemClock } from '../../base/clock';
import { completeSettings } from '../../base/config';
import { StartupError } from '../../base/errors';
import type { Events } from '../../base/events';
import { liftLock } from '../../features/locks/locks';
import { nameNode } from '../../tree/operator-names';
import { withStores } from './with-stores';

export function addUnlockCommand(program: Command): void {
  program
    .command('unlock')
    .summary('lift a lock, even one until a date')
    .description('Takes effect at once, and is recorded in the changes under "operator".')
    .argument('<id>', "the file's or the folder's id")
    .action(unlock);
}

function unlock(id: string): Promise<void> {
  return withStores(async ({ db }, settings) => {
    // Nothing is signed or served here, so it needs no secret, and nobody listens for its events.
    const config = completeSettings(settings, { ...settings, secret: '' });
    const events: Events = new EventEmitter();
    const item = await liftLock(
      { db, config, clock: systemClock, events },
      id.trim().toLowerCase(),
    );
    if (!item) throw new StartupError(`No file or folder has the id "${id}".`);

    const { node } = item;
    const wasLocked = node.locked || node.retainUntil !== null;
    console.log(`${await nameNode(db, node.id)} ${wasLocked ? 'is unlocked' : 'was not locked'}.`);
  });
}
