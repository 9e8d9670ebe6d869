import { z } from 'zod';
import { Refusal } from '../../base/errors';

function numberFromOneTo(max: number, kind: 'whole number' | 'number' = 'whole number') {
  const message = `Must be a ${kind} from 1 to ${max}`;
  return z
    .string()
    .regex(kind === 'number' ? /^\d+(\.\d+)?$/ : /^\d+$/, message)
    .transform(Number)
    .refine((value) => value >= 1 && value <= max, message);
}

function oneOf<const Name extends string>(names: Name[]) {
  return z.enum(names, `Must be one of ${names.join(', ')}`);
}

/** Sites add `?h=` with a hash of the content, to get past caches: in hexadecimal, or in Base64. */
const HASH = /^((?=.*[a-f])[\da-f]{6,}|(?=.*\d)[\w-]{8,})$/i;

const Query = z
  .object({
    w: numberFromOneTo(8192),
    h: z.preprocess(
      (text) => (HASH.test(String(text)) ? undefined : text),
      numberFromOneTo(8192).optional(),
    ),
    fit: oneOf(['cover', 'contain', 'inside', 'fill']),
    dpr: numberFromOneTo(4, 'number'),
    q: numberFromOneTo(100),
    f: z.preprocess(
      (name) => (name === 'jpg' ? 'jpeg' : name),
      oneOf(['auto', 'avif', 'webp', 'jpeg', 'png']),
    ),
  })
  .partial();

/** What a URL asks of an image. URLs that mean the same give equal parameters. */
export type ImageParameters = ReturnType<typeof readImageParameters>;

export function readImageParameters(query: URLSearchParams) {
  const { data, error } = Query.safeParse(Object.fromEntries(query));
  if (error) {
    const problems = error.issues.map(({ path, message }) => `${path.join()}: ${message}`);
    throw new Refusal('invalid_input', problems.join('. '));
  }
  const { w, h, fit = 'cover', dpr = 1, q, f } = data;
  return {
    width: w && Math.round(w * dpr),
    height: h && Math.round(h * dpr),
    fit: w && h ? fit : ('inside' as const),
    quality: q,
    format: f,
  };
}
