import { ANNOTATION_LIMITS } from '@stowage/api-client/rules';
import { z } from 'zod';
import { line } from './fields';

export const Tag = line(ANNOTATION_LIMITS.tagLength).normalize('NFC');

export const Tags = z.array(Tag).max(ANNOTATION_LIMITS.tags);

const MetadataKey = line(ANNOTATION_LIMITS.keyLength).normalize('NFC');

export const MetadataValue = z.union(
  [z.string(), z.number(), z.boolean()],
  'Must be a string, a number or a boolean',
);

export const Metadata = z.record(MetadataKey, MetadataValue);

export const MetadataChange = z.record(MetadataKey, MetadataValue.nullable());
