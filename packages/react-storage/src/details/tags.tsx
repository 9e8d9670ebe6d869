import type { Entry } from '@stowage/api-client';
import { Input, useCdn, useToast } from '@stowage/react-core';
import { InlineForm } from '@stowage/react-core/controls';
import { useRef } from 'react';
import { useActions } from '../actions/use-actions';
import { useStore } from '../context/store-context';
import { useDetailsMessages } from '../messages/use-details-messages';
import { refreshFiles } from '../queries/listings';
import { isEnabled } from '../tables/file-action';
import { TagList } from '../ui/tag-list';
import { useTypedTags } from '../ui/use-typed-tags';
import { Section } from './section';

/** An entry's tags. Each change is sent alone, so that a colleague's at the same time is kept. */
export function Tags({ entry }: { entry: Entry }) {
  const cdn = useCdn();
  const messages = useDetailsMessages();
  const toast = useToast();
  const { getState, focusGrid } = useStore();
  const { table, actionFor } = useActions();
  const typed = useTypedTags();
  const field = useRef<HTMLInputElement>(null);
  const canChange = isEnabled(actionFor('tag', entry));
  if (!canChange && entry.tags.length === 0) return null;

  async function change(tags: { add: string[] } | { remove: string[] }) {
    const selection = { uuids: [entry.uuid] };
    const result = await cdn.client.files.bulk({ action: 'tag', selection, ...tags });
    if (!result.ok) toast.fail(messages.tagsFailed, result);
    void refreshFiles(cdn);
    return result.ok;
  }

  async function addTyped() {
    if (typed.problem || typed.tags.length === 0) return;
    typed.setText('');
    if (!(await change({ add: typed.tags }))) typed.setText((now) => now || typed.input.value);
  }

  function remove(tag: string) {
    // The pressed button is about to go.
    field.current?.focus();
    void change({ remove: [tag] });
  }

  function find(tag: string) {
    getState().setFilters({ tag: [tag] });
    focusGrid();
  }

  return (
    <Section title={messages.tags}>
      <TagList
        tags={entry.tags}
        onFind={table.some(({ id }) => id === 'filter') ? find : undefined}
        onRemove={canChange ? remove : undefined}
      />
      {canChange && (
        <InlineForm className="stw-field" onSubmit={addTyped}>
          <Input
            {...typed.input}
            ref={field}
            aria-label={messages.addTag}
            placeholder={messages.addTag}
          />
          {typed.problem && (
            <p className="stw-field-note" role="alert">
              {typed.problem}
            </p>
          )}
        </InlineForm>
      )}
    </Section>
  );
}
