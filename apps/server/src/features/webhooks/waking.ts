import { MINUTE, SECOND } from '../../base/clock';
import type { Deps } from '../../base/deps';
import { chunksOf } from '../../db/chunks';
import type { Db } from '../../db/tables';
import type { JobKind } from '../../jobs/job-kind';
import { requestRun } from '../../jobs/queue';
import { deliverJob } from './deliver-job';

type WakeDeps = Deps<'db' | 'clock' | 'jobs'>;

/** Announcements are gathered for this long, so that any number of writes cost one query. */
const GATHERING_TIME = SECOND / 4;

/** Has a webhook's job look for work at once. It doesn't wait for that. */
export async function wake({ db, clock, jobs }: WakeDeps, webhookId: string): Promise<void> {
  await requestRun(db, deliverJob, webhookId, clock.now());
  void jobs.runNow(deliverJob, webhookId);
}

/** Wakes the webhooks of each workspace that announces a write. */
export function wakeOnChanges(deps: WakeDeps & Deps<'config' | 'events' | 'log'>) {
  const { config, db, events, log } = deps;
  if (config.deliveryOnly) return async () => {};
  const announced = new Set<string>();
  let waking: Promise<void> | undefined;

  async function wakeAnnounced() {
    const workspaceIds = [...announced];
    announced.clear();
    for (const chunk of chunksOf(workspaceIds)) {
      const behind = await selectBehind(db).where('workspaceId', 'in', chunk).execute();
      for (const { id } of behind) await wake(deps, id);
    }
  }

  events.on('changed', (workspaceId) => announced.add(workspaceId));
  const timer = setInterval(() => {
    waking ??= wakeAnnounced()
      .catch((error) => log.warn(error, 'Webhooks could not be woken, and will be late'))
      .finally(() => {
        waking = undefined;
      });
  }, GATHERING_TIME);

  return async () => {
    clearInterval(timer);
    await waking;
  };
}

/** Makes up for the announcements that a crash has lost, and for the jobs that no backup holds. */
export const wakeAllJob: JobKind = {
  name: 'wake-webhooks',
  interval: MINUTE,
  async runSlice(deps) {
    const { db } = deps;
    const pending = db.selectFrom('webhookDeliveries').where('state', '=', 'pending');
    const withoutJob = db
      .selectFrom('webhooks')
      .select('id')
      .where('state', '=', 'active')
      .where('id', 'not in', db.selectFrom('jobs').select('id').where('kind', '=', deliverJob.name))
      .where(({ exists, ref }) =>
        exists(pending.select('id').where('webhookId', '=', ref('webhooks.id'))),
      );
    for (const { id } of await selectBehind(db).union(withoutJob).execute()) await wake(deps, id);
    return 'finished';
  },
};

/** The active webhooks whose workspaces have writes that they have not looked at. */
function selectBehind(db: Db) {
  return db
    .selectFrom('webhooks')
    .innerJoin('workspaces', 'workspaces.id', 'webhooks.workspaceId')
    .select('webhooks.id')
    .where('state', '=', 'active')
    .whereRef('nextWrite', '<=', 'lastWrite');
}
