import { randomUUID } from 'node:crypto';

const { TEST_DATABASE_URL, TEST_S3_ENDPOINT, TEST_S3_KEY } = process.env;

/** True under `npm run test:scale`, which runs PostgreSQL and SeaweedFS. */
export const isAtScale = TEST_DATABASE_URL !== undefined;

/**
 * The settings for an empty database and an empty bucket, and a way to remove both. Outside
 * `npm run test:scale` there are none, which leaves a server on SQLite and its disk.
 */
export async function createBackEnds() {
  if (!isAtScale) return { env: {}, async remove() {} };

  const name = `test-${randomUUID()}`;
  const s3 = await connectToS3();
  await Promise.all([administer(`create database "${name}"`), s3.createBucket({ Bucket: name })]);
  return {
    env: {
      DATABASE_URL: new URL(name, TEST_DATABASE_URL).href,
      S3_BUCKET: name,
      S3_ENDPOINT: TEST_S3_ENDPOINT,
      AWS_REGION: 'us-east-1',
      AWS_ACCESS_KEY_ID: 'tests',
      AWS_SECRET_ACCESS_KEY: TEST_S3_KEY,
      AWS_EC2_METADATA_DISABLED: 'true',
    },
    async remove() {
      await administer(`drop database "${name}" with (force)`);
      await s3.deleteBucket({ Bucket: name });
    },
  };
}

export async function connectToS3() {
  const { S3 } = await import('@aws-sdk/client-s3');
  return new S3({
    endpoint: TEST_S3_ENDPOINT,
    region: 'us-east-1',
    credentials: { accessKeyId: 'tests', secretAccessKey: TEST_S3_KEY },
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
