import { randomUUID } from 'node:crypto';

const { TEST_DATABASE_URL, TEST_S3_ENDPOINT, TEST_S3_KEY, TEST_MINIO_ENDPOINT, TEST_MINIO_KEY } =
  process.env;

/** True under `npm run test:scale`, which runs PostgreSQL, SeaweedFS and MinIO. */
export const isAtScale = TEST_DATABASE_URL !== undefined;

/** Only the blob store's own tests use the second. */
export const S3_SERVERS = {
  SeaweedFS: { endpoint: TEST_S3_ENDPOINT, key: TEST_S3_KEY },
  MinIO: { endpoint: TEST_MINIO_ENDPOINT, key: TEST_MINIO_KEY },
};

/**
 * The settings for an empty database and an empty bucket, and a way to remove both. Outside
 * `npm run test:scale` there are none, which leaves a server on SQLite and its disk.
 */
export async function createBackEnds() {
  if (!isAtScale) return { env: {}, async remove() {} };

  const name = `test-${randomUUID()}`;
  const [bucket] = await Promise.all([createBucket(), administer(`create database "${name}"`)]);
  return {
    env: { DATABASE_URL: new URL(name, TEST_DATABASE_URL).href, ...bucket.env },
    async remove() {
      await administer(`drop database "${name}" with (force)`);
      await bucket.remove();
    },
  };
}

export async function createBucket(server = S3_SERVERS.SeaweedFS) {
  const Bucket = `test-${randomUUID()}`;
  const s3 = await connectToS3(server);
  await s3.createBucket({ Bucket });
  return {
    env: {
      S3_BUCKET: Bucket,
      S3_ENDPOINT: server.endpoint,
      AWS_REGION: 'us-east-1',
      AWS_ACCESS_KEY_ID: 'tests',
      AWS_SECRET_ACCESS_KEY: server.key,
      AWS_EC2_METADATA_DISABLED: 'true',
    },
    async remove() {
      // MinIO removes only an empty bucket. The few that it has go with its folder.
      if (server !== S3_SERVERS.MinIO) await s3.deleteBucket({ Bucket });
    },
  };
}

export async function connectToS3({ endpoint, key } = S3_SERVERS.SeaweedFS) {
  const { S3 } = await import('@aws-sdk/client-s3');
  return new S3({
    endpoint,
    region: 'us-east-1',
    credentials: { accessKeyId: 'tests', secretAccessKey: key },
    forcePathStyle: true,
  });
}

/** Runs a statement as PostgreSQL's superuser. */
export async function administer(statement, connectionString = TEST_DATABASE_URL) {
  const { default: pg } = await import('pg');
  const client = new pg.Client({ connectionString });
  await client.connect();
  return (await client.query(statement).finally(() => client.end())).rows;
}
