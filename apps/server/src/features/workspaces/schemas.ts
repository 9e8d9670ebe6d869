import { normalizeWorkspacePath, workspacePathProblem } from '@stowage/api-client/rules';
import { z } from 'zod';
import { Id, line } from '../../http/fields';
import { addProblem } from '../../http/issue-details';

export const WorkspaceName = line(100);

export const WorkspacePath = z
  .string()
  .overwrite(normalizeWorkspacePath)
  .superRefine((path, context) => {
    const problem = workspacePathProblem(path);
    if (problem) addProblem(context, problem);
  });

export const TopAccess = z
  .enum(['public', 'private'])
  .describe('What a file is, unless it or a folder says otherwise.');

export const WorkspaceBody = z
  .object({
    id: Id,
    name: z.string(),
    path: z.string(),
    logo: z.string().nullable(),
    access: TopAccess,
    users: z.string().describe('Comma-separated ids of all members, the owner included.'),
    owner: Id,
    admins: z.string().describe('Comma-separated ids.'),
    storage: z.int(),
    MaxStorage: z.int(),
    MaxMemory: z.int(),
    CacheTime: z.int(),
    CacheAlgo: z.enum(['LRU', 'LFU']),
    BrowserCache: z.int(),
    bindedDomain: z.string().nullable(),
    domainClaim: z
      .object({
        domain: z.string(),
        record: z.object({ type: z.literal('TXT'), name: z.string(), value: z.string() }),
      })
      .nullable()
      .describe('A domain that is bound once `checkdomain` finds this DNS record.'),
    siteRoot: z
      .string()
      .nullable()
      .describe(
        "The path of the folder that the bound domain serves as `/`, or that folder's id once it is deleted. It is set by either.",
      ),
    secure: z.boolean(),
    devMode: z.boolean(),
    domains: z.string().describe('Comma-separated.'),
    autoOptimizeOnFly: z.boolean(),
    autoOptimizeUpload: z.boolean(),
    autoMinify: z.boolean(),
    versions: z.boolean(),
    keepLocation: z.boolean().describe('Lets unsigned URLs give out where a photo was taken.'),
    keys: z.string().describe('The upload keys, as JSON text.'),
    revision: z.int(),
  })
  .meta({ id: 'Workspace' });
