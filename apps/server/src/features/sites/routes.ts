import { z } from 'zod';
import type { Routes } from '../../http/api';
import { Done, done, GivenInstant, Instant, Path, Uuid } from '../../http/fields';
import { beginRelease, publishRelease, reuseInRelease } from './deploying';
import { discardRelease } from './pruning';
import { getSite, rollBack } from './releases';

const REACH = 'with the root `/` and no grants';

const ReleaseNumber = z.int32().min(1);

const params = z.object({ number: z.coerce.number().pipe(ReleaseNumber) });

const Begun = z.object({
  number: z.int(),
  id: z.string().describe("Its folder's."),
  path: z.string(),
});

const Release = Begun.extend({
  size: z.int(),
  publishedAt: Instant,
  createdBy: z.string(),
  createdByName: z.string().nullable().describe('Where the caller may know it.'),
  isServed: z.boolean(),
}).meta({ id: 'Release' });

const ReusedFile = z.object({
  path: Path.describe("From the release's folder."),
  uuid: Uuid.describe('The version that has the bytes.'),
  etag: z.string().max(100).describe('What that version must still have.'),
  modifiedAt: GivenInstant.optional(),
});

export const siteRoutes: Routes = (api, deps) => {
  api.get(
    '/site',
    {
      schema: {
        operationId: 'getSite',
        summary: "The site's root and its releases, the newest first",
        description: `Needs \`files:read\`, ${REACH}.`,
        response: {
          200: z.object({
            siteRoot: z.string().nullable().describe('As in a workspace.'),
            domain: z.string().nullable().describe('The bound domain.'),
            releases: z.array(Release),
          }),
        },
      },
    },
    ({ actor }) => getSite(deps, actor),
  );

  api.post(
    '/site/releases',
    {
      config: { creates: true },
      schema: {
        operationId: 'beginRelease',
        summary: 'Make a private folder for the next release',
        description: `Upload into it, and then publish it. Needs \`files:write\` and \`files:publish\`, ${REACH}.`,
        response: { 201: Begun },
      },
    },
    async ({ actor }, reply) => reply.status(201).send(await beginRelease(deps, actor)),
  );

  api.post(
    '/site/releases/:number/reuse',
    {
      bodyLimit: 4 * 1024 * 1024,
      schema: {
        operationId: 'reuseInRelease',
        summary: 'Add files to a release from bytes that are stored already',
        description: `They take no new disk, and count against the quota. Needs \`files:read\` and \`files:write\`, ${REACH}.`,
        params,
        body: z.object({ files: z.array(ReusedFile).max(500) }),
        response: {
          200: z.object({
            missing: z.array(z.string()).describe('The paths whose bytes are no longer there.'),
          }),
        },
      },
    },
    ({ actor, params, body }) => reuseInRelease(deps, actor, { ...params, ...body }),
  );

  api.post(
    '/site/releases/:number/publish',
    {
      schema: {
        operationId: 'publishRelease',
        summary: 'Make a release public, move `siteRoot` to it, and delete old ones',
        description: `A repeat moves nothing. Needs \`files:publish\`, ${REACH}.`,
        params,
        body: z.object({ keep: z.int().min(1).default(5).describe('This one included.') }),
        response: {
          200: z.object({
            deleted: z.array(z.int()),
            undeleted: z
              .array(z.object({ number: z.int(), reason: z.string() }))
              .describe('Old ones that are locked, or that the caller may not purge.'),
          }),
        },
      },
    },
    ({ actor, params, body }) => publishRelease(deps, actor, { ...params, ...body }),
  );

  api.delete(
    '/site/releases/:number',
    {
      schema: {
        operationId: 'discardRelease',
        summary: 'Delete a release that has not been published',
        description: `Needs \`files:publish\`, \`files:delete\` and \`files:purge\`, ${REACH}.`,
        params,
        response: { 200: Done },
      },
    },
    ({ actor, params }) => done(discardRelease(deps, actor, params.number)),
  );

  api.post(
    '/site/rollback',
    {
      config: { creates: true },
      schema: {
        operationId: 'rollBack',
        summary: 'Move `siteRoot` to an earlier release',
        description: `By default, to the one that the present one replaced. Needs \`files:publish\`, ${REACH}.`,
        body: z.object({ number: ReleaseNumber.optional() }),
        response: { 200: z.object({ number: z.int() }) },
      },
    },
    ({ actor, body }) => rollBack(deps, actor, body),
  );
};
