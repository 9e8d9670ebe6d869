import { startTestServer } from './start-server';
import { ALLOW_RECEIVERS } from './webhook-receiver';

/** One server for all the component tests. It runs outside jsdom, as it would outside a browser. */
export default async function setup(project) {
  const { url, cdnUrl, dataDir, stop } = await startTestServer({
    TRUST_PROXY: 'true',
    ...ALLOW_RECEIVERS,
  });
  project.provide('server', { url, cdnUrl, dataDir });
  // The server prints each mail, and this process's output is the test report.
  const { log } = console;
  console.log = (...parts) => String(parts[0]).startsWith('Mail to ') || log(...parts);
  return stop;
}
