import { joinPath } from '../rules/paths';
import type { Route } from '../transport/routes';
import { rowsOf } from './browsing';
import { type EmulatedRoutes, refusal, type SendRequest, type Wire } from './emulation';
import { type Entry, foldersAbove, type Inventory, type Side } from './inventory';

/** Where each action finds its entries, and its calls for one version and for a folder. */
const ACTIONS = {
  trash: ['live', 'POST /cdn/storage/delete', 'POST /cdn/storage/deletefolder'],
  restore: ['trash', 'POST /cdn/storage/restore', 'POST /cdn/storage/restorefolder'],
  purge: ['trash', 'POST /cdn/storage/permanentdelete', 'POST /cdn/storage/permanentdeletefolder'],
  move: ['live', 'POST /cdn/storage/movesingle', 'POST /cdn/storage/renamefolder'],
} satisfies Record<string, [Side, Route, Route]>;

type Action = keyof typeof ACTIONS;

interface Targets {
  entries: Entry[];
  /** Takes every version of each file. */
  all?: boolean;
  newPathOf?(entry: Entry): string;
}

/** A basic call takes one version or one folder. Many take as many calls, up to the first refusal. */
export function organisingRoutes(inventory: Inventory): EmulatedRoutes {
  async function apply(request: SendRequest, action: Action, { entries, all, newPathOf }: Targets) {
    const [side, fileRoute, folderRoute] = ACTIONS[action];
    const uuids = new Set(entries.map(({ uuid }) => uuid));
    const pathsOf = (kind: Entry['kind']) =>
      new Set(entries.filter((it) => it.kind === kind).map(({ path }) => path));
    const [files, folders] = [pathsOf('file'), pathsOf('folder')];
    const targets = (await inventory.entries(side))
      .filter(
        ({ uuid, kind, path }) => uuids.has(uuid) || (all && kind === 'file' && files.has(path)),
      )
      .filter(({ path }) => !foldersAbove(path).some((folder) => folders.has(folder)));

    // Oldest first, so that versions arrive in the order in which they were made.
    for (const entry of targets.reverse()) {
      const { kind, uuid, path } = entry;
      const newPath = newPathOf?.(entry);
      if (newPath === path) continue;
      await inventory.change(
        kind === 'file'
          ? request(fileRoute, { body: { uuid, newPath } })
          : request(folderRoute, { body: newPath ? { oldPath: path, newPath } : { path } }),
      );
    }
  }

  /** Acts on one file or folder, and gives the path at which that leaves it. */
  async function applyToOne(
    request: SendRequest,
    action: Action,
    { all, newPath, ...by }: { uuid?: string; path?: string; all?: boolean; newPath?: string },
  ) {
    const entry = await inventory.find(ACTIONS[action][0], by);
    const newPathOf = newPath === undefined ? undefined : () => joinPath(newPath);
    await apply(request, action, { entries: [entry], all, newPathOf });
    return { path: newPath ?? entry.path };
  }

  async function selected(side: Side, selection: Wire['SelectionInput']): Promise<Targets> {
    if ('uuids' in selection) {
      const uuids = new Set(selection.uuids);
      const entries = (await inventory.entries(side)).filter(({ uuid }) => uuids.has(uuid));
      if (entries.length < uuids.size) throw refusal(404, 'not_found', 'An entry has gone.');
      return { entries, all: selection.all };
    }
    const except = new Set(selection.except);
    const rows = await rowsOf(inventory, side, selection.listing);
    // A search lists folders beside what they hold. One that holds a spared row must stay too.
    const spared = rows.filter(({ uuid }) => except.has(uuid));
    const holders = new Set(spared.flatMap(({ path }) => foldersAbove(path)));
    const entries = rows.filter(({ uuid, path }) => !except.has(uuid) && !holders.has(path));
    return { entries, all: selection.listing.stacked ?? true };
  }

  const done = (action: Action) => async (input: { body: object }, request: SendRequest) => {
    await applyToOne(request, action, input.body);
    return {};
  };
  const found = (action: Action) => async (input: { body: object }, request: SendRequest) =>
    inventory.find('live', await applyToOne(request, action, input.body));
  const restored = async (input: { body: object }, request: SendRequest) => ({
    ...(await found('restore')(input, request)),
    remaining: 0,
  });

  return {
    'POST /cdn/storage/movesingle': found('move'),
    'POST /cdn/storage/renamefolder': ({ body: { oldPath: path, newPath } }, request) =>
      found('move')({ body: { path, newPath } }, request),
    'POST /cdn/storage/delete': done('trash'),
    'POST /cdn/storage/deletefolder': done('trash'),
    'POST /cdn/storage/restore': restored,
    'POST /cdn/storage/restorefolder': restored,
    'POST /cdn/storage/permanentdelete': done('purge'),

    async 'POST /cdn/storage/permanentdeletefolder'(input, request) {
      if (joinPath(input.body.path) !== '/') return done('purge')(input, request);
      await apply(request, 'purge', { entries: await inventory.entries('trash') });
      return {};
    },

    async 'POST /cdn/storage/bulk'({ body }, request) {
      const { action } = body;
      if (action === 'access' || action === 'tag' || action === 'approve' || action === 'reject') {
        throw refusal(0, 'unsupported', `This server lacks the action "${action}".`);
      }
      if (action === 'copy' || (body.action === 'move' && (body.ifTaken ?? 'fail') !== 'fail')) {
        throw refusal(0, 'unsupported', 'This server cannot copy, or settle a taken name.');
      }
      const targets = await selected(ACTIONS[action][0], body.selection);
      const moving = body.action === 'move' && {
        all: true,
        newPathOf: ({ name }: Entry) => joinPath(body.destination ?? '', name),
      };
      await apply(request, action, { ...targets, ...moving });
      return { count: targets.entries.length, undoId: null };
    },
  };
}
