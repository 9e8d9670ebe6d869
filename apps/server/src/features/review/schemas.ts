import { z } from 'zod';

export const Decision = z.enum(['approve', 'reject']);

export type Decision = z.infer<typeof Decision>;

export const Reason = z
  .string()
  .trim()
  .max(1000)
  .refine((text) => !/[\0\p{Cs}]/u.test(text), 'Must be text')
  .optional()
  .describe('Why it is rejected. The uploader sees it.');
