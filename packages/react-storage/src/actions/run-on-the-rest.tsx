import { type Entry, type FilePermission, type Result, unwrap } from '@stowage/api-client';
import { obstacleTo } from '@stowage/api-client/rules';
import { type Format, SLOW_AFTER, type Translate } from '@stowage/react-core';
import { FormDialog } from '@stowage/react-core/dialog';
import { lazyMessages } from '../messages/lazy-messages';
import { nameOf } from '../model/names';
import { uuidsOf } from '../model/selection';
import type { Target } from '../model/target';
import type { FileAction, RunContext } from '../tables/file-action';
import { reasonAgainst } from '../ui/reasons';

/** The longest listing that is read through. Past that, the server refuses all or does all. */
const MAX_CHECKED = 50_000;

const MAX_LISTED = 5;

export interface Wording {
  translate: Translate;
  format: Format;
}

/** Says which rows grants or locks keep an action from and, if the user agrees, runs it on the rest. */
export async function runOnTheRest(
  context: RunContext,
  action: FileAction,
  permission: FilePermission,
  { translate, format }: Wording,
): Promise<unknown> {
  const messages = translate('storage', lazyMessages);
  const { count, toast } = context;
  const { result, id } = await toast.wait(findKept(context, permission), { slowAfter: SLOW_AFTER });
  if (id) toast.show({ id, type: 'info', title: messages.rowsChecked });
  const kept = await unwrap(result);
  const [first] = kept;
  if (!first) return action.run(context);

  const reasonOf = (entry: Entry) => reasonAgainst(entry, permission, messages, format);
  if (kept.length >= count) {
    const subject = messages.subject(count, count === 1 ? nameOf(first) : undefined);
    const reasons = new Set(kept.slice(0, MAX_LISTED).map(reasonOf));
    const title = messages.notPossible(action.label, subject);
    return toast.show({ type: 'info', title, description: [...reasons].join(' ') });
  }

  const rest = without(kept, context);
  const isAgreed = await context.openDialog<boolean>(({ close }) => (
    <FormDialog
      title={messages.someLeftAlone(kept.length, count)}
      description={messages.someLeftAloneHint(action.label, rest.count)}
      submitLabel={action.label}
      danger={action.danger}
      onSubmit={() => close(true)}
      onClose={close}
    >
      <ul className="stw-taken-paths">
        {kept.slice(0, MAX_LISTED).map((entry) => (
          <li key={entry.uuid}>
            <p className="stw-truncate">{nameOf(entry)}</p>
            <p className="stw-muted stw-small">{reasonOf(entry)}</p>
          </li>
        ))}
        {kept.length > MAX_LISTED && (
          <li className="stw-muted">{messages.moreTaken(kept.length - MAX_LISTED)}</li>
        )}
      </ul>
    </FormDialog>
  ));
  if (isAgreed) return action.run(Object.assign(context, rest));
}

/** The rows that something keeps a permission from, among those that are not loaded too. */
async function findKept(context: RunContext, permission: FilePermission): Promise<Result<Entry[]>> {
  const { entries, count, selection, client } = context;
  const { path, search, filters, inTrash: trash, stacked, total = 0 } = context.browser;
  const isKept = (entry: Entry) => obstacleTo(entry, permission) !== null;
  const found = (data: Entry[]) => ({ ok: true, status: 200, data }) as const;
  if (entries.length === count || total > MAX_CHECKED) return found(entries.filter(isKept));

  // What the caller may do to a folder that holds no lock, it may do to everything in it.
  const above = await client.files.get({ path: trash ? '/' : path });
  if (above.ok && above.data.kind === 'folder' && !above.data.partlyHidden) {
    if (!isKept({ ...above.data, locked: above.data.holdsLocks })) return found([]);
  }

  const isInverse = 'listing' in selection;
  const marked = new Set(isInverse ? selection.except : selection.uuids);
  const query = { ...filters, path, search: search.trim(), trash, stacked, limit: 1000 };
  const kept: Entry[] = [];
  let cursor: string | undefined;
  do {
    const page = await client.files.list({ ...query, cursor });
    if (!page.ok) return page;
    kept.push(...page.data.entries.filter((it) => marked.has(it.uuid) !== isInverse && isKept(it)));
    cursor = page.data.nextCursor ?? undefined;
  } while (cursor);
  return found(kept);
}

function without(rows: readonly Entry[], { entries, selection, count }: Target): Target {
  const uuids = new Set(uuidsOf(rows));
  return {
    entries: entries.filter(({ uuid }) => !uuids.has(uuid)),
    count: count - uuids.size,
    selection:
      'listing' in selection
        ? { ...selection, except: [...(selection.except ?? []), ...uuids] }
        : { ...selection, uuids: selection.uuids.filter((uuid) => !uuids.has(uuid)) },
  };
}
