import { randomBytes } from 'node:crypto';
import { workspaceOwner } from '../../testing/people';
import { startTestServer } from '../../testing/start-server';
import { wrk } from '../tools/programs.js';
import { interleaved } from '../tools/rounds.js';

export const title = "Metrics: the server's CPU time for a cached file of 1 KB, in microseconds";

/** In milliseconds. It is out of step with the server's own timers. */
const TURN = 37;

const SCRAPES = 20;

function cpuTime() {
  const { user, system } = process.cpuUsage();
  return user + system;
}

/**
 * Two processes differ by more than metrics cost. So one server is measured, which under a steady
 * load has their listener in every other turn.
 */
async function takeTurns({ events }, url) {
  const [listener] = events.listeners('delivered');
  const turns = [0, 1].map(() => ({ cpu: 0, requests: 0 }));
  let [isOn, since] = [true, cpuTime()];
  const count = () => turns[Number(isOn)].requests++;
  events.on('hit', count);
  const timer = setInterval(() => {
    const now = cpuTime();
    turns[Number(isOn)].cpu += now - since;
    [isOn, since] = [!isOn, now];
    events[isOn ? 'on' : 'off']('delivered', listener);
  }, TURN);
  await wrk(url, { seconds: 10 }).finally(() => clearInterval(timer));
  events.off('hit', count);
  if (!isOn) events.on('delivered', listener);
  const [without, withMetrics] = turns.map(({ cpu, requests }) => cpu / requests);
  return { without, withMetrics, more: 100 * (withMetrics / without - 1) };
}

export async function measure(keep) {
  const server = keep(await startTestServer({ METRICS_PORT: '0', TRUST_PROXY: 'true' }));
  const { latestUrl } = await (await workspaceOwner(server)).upload('/a.bin', randomBytes(1024));
  const rounds = [];
  const { cost } = await interleaved(9, {
    async cost(round) {
      const result = await takeTurns(server.deps, latestUrl);
      if (round >= 0) rounds.push(result.more);
      return result;
    },
  });

  const before = cpuTime();
  for (let count = 0; count < SCRAPES; count++) {
    await (await fetch(`http://127.0.0.1:${server.deps.config.metricsPort}/metrics`)).text();
  }
  const [least, most] = [Math.min(...rounds), Math.max(...rounds)];
  return {
    Without: { µs: cost.without },
    'With metrics': { µs: cost.withMetrics, '% more': cost.more, least, most },
    'One scrape, with its client': { µs: (cpuTime() - before) / SCRAPES },
  };
}
