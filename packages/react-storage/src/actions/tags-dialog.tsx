import type { Entry } from '@stowage/api-client';
import { foldCase } from '@stowage/api-client/rules';
import { TextField } from '@stowage/react-core/controls';
import { FormDialog } from '@stowage/react-core/dialog';
import { useState } from 'react';
import { useLazyMessages } from '../messages/lazy-messages';
import { onlyNameOf, type Target } from '../model/target';
import type { RunContext } from '../tables/file-action';
import { TagList } from '../ui/tag-list';
import { useTypedTags } from '../ui/use-typed-tags';
import { followChange } from './follow-change';
import type { Kit } from './kit';

interface TagsDialogProps {
  rows: Target;
  onSave(change: { add: string[]; remove: string[] }): Promise<boolean>;
  onClose(): void;
}

export function tag(context: RunContext, { messages }: Kit): void {
  const { client, selection } = context;
  const onSave: TagsDialogProps['onSave'] = (change) =>
    followChange(context, client.files.bulk({ action: 'tag', selection, ...change }), {
      action: 'tag',
      success: ({ count }) => messages.tagsSaved(messages.subject(count, onlyNameOf(context))),
      failure: messages.tagsFailed,
    });
  void context.openDialog(({ close }) => (
    <TagsDialog rows={context} onSave={onSave} onClose={close} />
  ));
}

/** Adds tags to all the rows and takes others from them. Each keeps those that aren't touched. */
function TagsDialog({ rows, onSave, onClose }: TagsDialogProps) {
  const messages = useLazyMessages();
  const { tags: add, problem, input } = useTypedTags();
  const [removed, setRemoved] = useState<string[]>([]);
  const { entries, count } = rows;
  const counts = countTags(entries);
  const isAllLoaded = entries.length === count;
  const remove = removed.filter((tag) => !add.map(foldCase).includes(foldCase(tag)));

  function textOf(tag: string) {
    const tagged = counts.get(tag) ?? 0;
    return isAllLoaded && tagged < count ? messages.tagOnSome(tag, tagged, count) : tag;
  }

  return (
    <FormDialog
      title={messages.tagsOf(messages.subject(count, onlyNameOf(rows)))}
      submitLabel={messages.saveTags}
      disabled={!!problem || add.length + remove.length === 0}
      onSubmit={() => onSave({ add, remove })}
      onClose={onClose}
    >
      <TextField {...input} label={messages.addTags} hint={messages.addTagsHint} error={problem} />
      <TagList
        tags={[...counts.keys()].filter((tag) => !removed.includes(tag))}
        textOf={textOf}
        onRemove={(tag) => setRemoved([...removed, tag])}
      />
      {!isAllLoaded && counts.size > 0 && (
        <p className="stw-muted stw-small">{messages.tagsOfLoadedRows}</p>
      )}
    </FormDialog>
  );
}

/** How many entries have each tag. Tags that differ only in case are one, in its first spelling. */
function countTags(entries: readonly Entry[]): Map<string, number> {
  const spellings = new Map<string, string>();
  const counts = new Map<string, number>();
  for (const tag of entries.flatMap(({ tags }) => tags)) {
    const first = spellings.get(foldCase(tag)) ?? tag;
    spellings.set(foldCase(tag), first);
    counts.set(first, (counts.get(first) ?? 0) + 1);
  }
  return counts;
}
