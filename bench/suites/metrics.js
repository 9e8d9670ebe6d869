import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { startBuiltServer } from '../../e2e/built-server';
import { freePorts } from '../../scripts/services/start.mjs';
import { workspaceOwner } from '../../testing/people';
import { cpuTimeOf, pin, wrk } from '../tools/programs.js';
import { percentile } from '../tools/rounds.js';

export const title = "Metrics: the server's CPU time for a cached file of 1 KB, in microseconds";

/** Each has new processes, since no two are compiled quite alike. */
const ROUNDS = 7;

async function prepare(server) {
  const { latestUrl } = await (await workspaceOwner(server)).upload('/a.bin', randomBytes(1024));
  await pin(server);
  return latestUrl;
}

async function costOf(server, url, metricsPort) {
  const before = cpuTimeOf(server);
  const { requests } = await wrk(url, { seconds: 4 });
  if (metricsPort) {
    const text = await (await fetch(`http://127.0.0.1:${metricsPort}/metrics`)).text();
    const counted = Number(/^stowage_delivery_request_duration_seconds_count (\d+)/m.exec(text)[1]);
    if (counted < requests) throw new Error(`${requests} were answered, and ${counted} counted.`);
  }
  // The log's rows are written a little later.
  await sleep(1500);
  return (cpuTimeOf(server) - before) / requests;
}

/** The three take turns on one core, so whatever else the machine does touches all alike. */
async function round() {
  const [port] = await freePorts(1);
  const ports = [undefined, port, undefined];
  const servers = await Promise.all(
    ports.map((METRICS_PORT) => startBuiltServer({ METRICS_PORT })),
  );
  try {
    const urls = await Promise.all(servers.map(prepare));
    const load = () =>
      Promise.all(servers.map((server, at) => costOf(server, urls[at], ports[at])));
    // The first warms up.
    await load();
    return await load();
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
  }
}

export async function measure() {
  const rounds = [];
  while (rounds.length < ROUNDS) rounds.push(await round());
  const rows = ['Without', 'With metrics', 'Without, again'].map((name, at) => {
    const costs = rounds.map((costs) => costs[at]);
    const more = rounds.map((costs) => 100 * (costs[at] / costs[0] - 1));
    const [least, most] = [Math.min(...more), Math.max(...more)];
    return [name, { µs: percentile(costs, 0.5), '% more': percentile(more, 0.5), least, most }];
  });
  return Object.fromEntries(rows);
}
