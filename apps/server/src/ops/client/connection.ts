import { type CdnClient, createCdnClient, type Result } from '@stowage/api-client';
import { StartupError } from '../../base/errors';

/** A client for the server that the environment names. */
export async function connect(): Promise<CdnClient> {
  // Docker's `--env-file` keeps a value's quotes, and a file from Windows adds a carriage return.
  const [baseUrl = '', apiKey] = [process.env.STOWAGE_URL, process.env.STOWAGE_KEY].map((value) =>
    value?.trim().replace(/^(["'])(.*)\1$/, '$2'),
  );
  if (!/^https?:\/\//i.test(baseUrl) || !URL.canParse(baseUrl)) {
    throw new StartupError(
      "Set STOWAGE_URL to the console's origin, such as https://files.example.com.",
    );
  }
  if (!apiKey || !/^[\w.-]+$/.test(apiKey)) {
    throw new StartupError("Set STOWAGE_KEY to an API key, from the workspace's settings.");
  }
  const client = createCdnClient({ baseUrl, apiKey });
  if ((await orFail(client.config())).features.includes('sites')) return client;
  throw new StartupError(
    `STOWAGE_URL must be the console's origin, with no path. ${baseUrl} is not that, or is too old a server.`,
  );
}

/** A call's data. Its failure ends the command, with one line. */
export async function orFail<Data>(call: Promise<Result<Data>>): Promise<Data> {
  const result = await call;
  if (result.ok) return result.data;
  throw new StartupError(result.error.message);
}
