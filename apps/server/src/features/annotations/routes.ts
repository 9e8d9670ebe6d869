import { ANNOTATION_LIMITS } from '@stowage/api-client/rules';
import { z } from 'zod';
import { MetadataChange, Tags } from '../../http/annotation-fields';
import type { Routes } from '../../http/api';
import { GivenInstant, line, Uuid } from '../../http/fields';
import { EntryBody } from '../files/schemas';
import { annotateEntry } from './annotating';

const Label = line(ANNOTATION_LIMITS.labelLength, { mayBeEmpty: true })
  .normalize('NFC')
  .transform((text) => text || null);

export const annotationRoutes: Routes = (api, deps) => {
  api.patch(
    '/cdn/storage/entry',
    {
      schema: {
        operationId: 'annotateEntry',
        summary: "Change an entry's tags, metadata, label or expiry",
        description: 'What is left out stays as it is. Recorded as the change `annotated`.',
        // Strict, since a misspelt `expiresAt: null` would lose a file that was to be kept.
        body: z
          .strictObject({
            id: Uuid,
            etag: z.string().optional().describe('Refuse with 412 unless the file still has it.'),
            tags: Tags.optional().describe('They replace its own. Needs `files:write`.'),
            metadata: MetadataChange.optional().describe(
              'Merged with its own. Null removes a key. Needs `files:annotate`.',
            ),
            label: Label.nullish().describe('For a folder. Needs `files:annotate`.'),
            expiresAt: GivenInstant.nullish().describe('For a file. Needs `files:purge`.'),
          })
          .refine(
            ({ id, etag, ...changes }) => Object.values(changes).some((it) => it !== undefined),
            'Give tags, metadata, label or expiresAt',
          ),
        response: { 200: EntryBody },
      },
    },
    ({ actor, body }) => annotateEntry(deps, actor, body),
  );
};
