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
    gravity: oneOf(['center', 'north', 'south', 'east', 'west', 'attention']),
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
  const { w, h, fit: asked = 'cover', gravity, dpr = 1, q, f } = parse(Query, query);
  const fit = w && h ? asked : ('inside' as const);
  const hasChoice = fit === 'cover' || (fit === 'contain' && gravity !== 'attention');
  return {
    width: w && Math.round(w * dpr),
    height: h && Math.round(h * dpr),
    fit,
    gravity: hasChoice && gravity !== 'center' ? gravity : undefined,
    quality: q,
    format: f,
  };
}

const PageQuery = z.object({ page: numberFromOneTo(100_000) });

/** The page of a PDF that a URL asks for as an image. By itself, `page` may be meant for a viewer. */
export function readPage(query: URLSearchParams): number | undefined {
  const hasHeight = query.has('h') && !HASH.test(query.get('h') ?? '');
  const isImage =
    query.has('page') && (hasHeight || ['w', 'q', 'f'].some((name) => query.has(name)));
  return isImage ? parse(PageQuery, query).page : undefined;
}

function parse<Values>(schema: z.ZodType<Values>, query: URLSearchParams): Values {
  const { data, error } = schema.safeParse(Object.fromEntries(query));
  if (!error) return data;
  const problems = error.issues.map(({ path, message }) => `${path.join()}: ${message}`);
  throw new Refusal('invalid_input', problems.join('. '));
}
