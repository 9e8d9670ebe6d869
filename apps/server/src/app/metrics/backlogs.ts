import { SECOND } from '../../base/clock';
import type { Deps } from '../../base/deps';
import { countWebhooks } from '../../features/webhooks/counts';
import { countJobs } from '../../jobs/counts';
import { ALL_JOBS } from '../features';
import type { Meter, Sample } from './meter';
import { sharedReading } from './shared-reading';

type BacklogDeps = Deps<'db' | 'clock' | 'log' | 'events'>;

/** The gauges here come from the database, so every server gives the same. */
export function measureBacklogs(meter: Meter, deps: BacklogDeps): void {
  measureJobs(meter, deps);
  measureWebhooks(meter, deps);
}

function measureJobs(meter: Meter, { db, clock, log }: BacklogDeps) {
  const read = sharedReading(log, () => countJobs(db, ALL_JOBS, clock.now()));
  meter.gauge('jobs', 'Jobs in the queue.', ['kind', 'state'], async () =>
    (await read()).flatMap((jobs) =>
      (['scheduled', 'due', 'running'] as const).map(
        (state): Sample => [[jobs.kind, state], jobs[state]],
      ),
    ),
  );
  meter.gauge('jobs_failing', 'Jobs whose last try failed.', ['kind'], async () =>
    (await read()).map(({ kind, failing }) => [[kind], failing]),
  );
  meter.gauge(
    'oldest_job_age_seconds',
    'The longest that a job has been due.',
    ['kind'],
    async () => (await read()).map(({ kind, longestWait }) => [[kind], longestWait / SECOND]),
  );
}

function measureWebhooks(meter: Meter, { db, log, events }: BacklogDeps) {
  const attempts = meter.counter('webhook_attempts_total', 'Requests to webhooks.', ['outcome']);
  // From zero, or Prometheus would not see the first failure as an increase.
  for (const outcome of ['delivered', 'retrying', 'failed']) attempts.inc({ outcome }, 0);
  events.on('webhookTried', (outcome) => attempts.inc({ outcome }));

  const read = sharedReading(log, () => countWebhooks(db));
  meter.gauge('webhooks', 'Webhooks, by their state.', ['state'], async () =>
    (await read()).map(({ state, webhooks }) => [[state], webhooks]),
  );
  meter.gauge(
    'webhook_deliveries_pending',
    "Events yet to arrive, by their webhook's state.",
    ['state'],
    async () => (await read()).map(({ state, pending }) => [[state], pending]),
  );
}
