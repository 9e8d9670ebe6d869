import {
  joinPath,
  normalizeDomain,
  parseDomains,
  pathProblem,
  splitPath,
} from '@stowage/api-client/rules';
import { z } from 'zod';
import type { Flag } from '../../db/columns';
import { jsonText, line, Path } from '../../http/fields';
import { addProblem } from '../../http/issue-details';
import { WorkspaceName, WorkspacePath } from './schemas';

const MAX_SECONDS = 365 * 24 * 60 * 60;
const MAX_DOMAINS = 100;
const MAX_KEYS = 100;

const SECONDS_RULE = `Must be a whole number of seconds from 0 to ${MAX_SECONDS}`;

/** A form may send a number as text. */
const Seconds = z.preprocess(
  (value) => (typeof value === 'string' && value.trim() ? Number(value) : value),
  z.int(SECONDS_RULE).min(0, SECONDS_RULE).max(MAX_SECONDS, SECONDS_RULE),
);

const Switch = z.boolean().transform((isOn): Flag => (isOn ? 1 : 0));

const BoundDomain = z
  .string()
  .max(2048)
  .nullable()
  .transform((typed, context) => {
    if (!typed?.trim()) return null;
    const domain = normalizeDomain(typed);
    if (!domain || domain.startsWith('*')) {
      addProblem(context, {
        message: 'Must be one host name, such as cdn.example.com',
        details: { reason: 'not_a_domain', value: typed.slice(0, 100) },
      });
    }
    return domain;
  });

const Domains = z
  .string()
  .max(65_536)
  .nullable()
  .transform((typed, context) => {
    const { domains, invalid } = parseDomains(typed ?? '');
    const value = invalid[0]?.slice(0, 100);
    if (value) {
      addProblem(context, {
        message: `"${value}" is not a domain`,
        details: { reason: 'not_a_domain', value },
      });
    }
    if (domains.length > MAX_DOMAINS) {
      addProblem(context, {
        message: `Must have at most ${MAX_DOMAINS} domains`,
        details: { reason: 'too_many', value: MAX_DOMAINS },
      });
    }
    return domains.join(',');
  });

const Extensions = line(2048, { mayBeEmpty: true })
  .nullish()
  .transform((typed) => {
    const extensions = typed
      ?.toLowerCase()
      .split(/[\s,]+/)
      .map((extension) => extension.replace(/^\./, ''));
    return [...new Set(extensions)].filter(Boolean).join(',') || null;
  });

const KeyDraft = z.object({
  key: z.string().nullish(),
  name: line(100, { mayBeEmpty: true }).default(''),
  path: Path.default('/').transform((path, context) => {
    const problem = pathProblem(splitPath(path));
    if (problem) addProblem(context, problem);
    return joinPath(path);
  }),
  keepFolder: z.boolean().optional(),
  allowed: Extensions,
  allowedActions: line(1000, { mayBeEmpty: true })
    .nullish()
    .transform((text) => text ?? ''),
});

/** Any other field, such as `owner` or `MaxStorage`, is ignored. */
export const SettingsChanges = z
  .object({
    name: WorkspaceName,
    path: WorkspacePath,
    bindedDomain: BoundDomain,
    siteRoot: Path.nullable().transform((typed) => typed || null),
    domains: Domains,
    secure: Switch,
    devMode: Switch,
    CacheAlgo: z.enum(['LRU', 'LFU']),
    CacheTime: Seconds,
    BrowserCache: Seconds,
    autoOptimizeOnFly: Switch,
    autoOptimizeUpload: Switch,
    autoMinify: Switch,
    versions: Switch,
    keepLocation: Switch,
    removeLogo: z.boolean(),
    keys: jsonText(z.array(KeyDraft).max(MAX_KEYS)),
    revision: z.int(),
  })
  .partial();
