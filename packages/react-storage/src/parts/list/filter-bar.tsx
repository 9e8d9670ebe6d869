import type { ListFilters, Status } from '@stowage/api-client';
import { Button, Input } from '@stowage/react-core';
import { InlineForm, type Option, Select } from '@stowage/react-core/controls';
import { Tag } from 'lucide-react';
import type { SyntheticEvent } from 'react';
import { useFileBrowser, useStore } from '../../context/store-context';
import { type LazyMessages, useLazyMessages } from '../../messages/lazy-messages';
import { TagList } from '../../ui/tag-list';
import { useTypedTags } from '../../ui/use-typed-tags';

/** The list would open its own menu in place of a field's. */
const keepFromList = (event: SyntheticEvent) => event.stopPropagation();

/** Filters by type, status and tags. A filter by metadata is the host's, and stays as it is. */
export default function FilterBar() {
  const messages = useLazyMessages();
  const { focusGrid } = useStore();
  const { filters, setFilters } = useFileBrowser(({ filters, setFilters }) => ({
    filters,
    setFilters,
  }));
  const typed = useTypedTags();
  const tags = [filters.tag ?? []].flat();
  const type = [filters.type ?? []].flat().join(' ');

  const change = (changed: ListFilters) => setFilters({ ...filters, ...changed });
  const setTags = (tag: string[]) => change({ tag: tag.length > 0 ? tag : undefined });

  function addTyped() {
    if (typed.problem) return;
    setTags([...new Set([...tags, ...typed.tags])]);
    typed.setText('');
  }

  function close() {
    focusGrid();
    setFilters(null);
  }

  return (
    <InlineForm
      className="stw-listing-note stw-filter-bar"
      role="group"
      aria-label={messages.filters}
      onSubmit={addTyped}
      onContextMenu={keepFromList}
      onPointerDown={keepFromList}
    >
      <Select
        aria-label={messages.filterByType}
        options={typeOptions(messages, type)}
        value={type}
        onChange={(chosen) => change({ type: chosen || undefined })}
      />
      <Select<Status | ''>
        aria-label={messages.filterByStatus}
        options={[
          { value: '', label: messages.anyStatus },
          { value: 'pending', label: messages.statusPending },
          { value: 'rejected', label: messages.statusRejected },
          { value: 'available', label: messages.statusAvailable },
        ]}
        value={filters.status ?? ''}
        onChange={(status) => change({ status: status || undefined })}
      />
      <Input
        {...typed.input}
        icon={<Tag />}
        aria-label={messages.filterByTag}
        placeholder={messages.filterByTag}
      />
      {typed.problem && (
        <p className="stw-queue-error stw-small" role="alert">
          {typed.problem}
        </p>
      )}
      <TagList tags={tags} onRemove={(tag) => setTags(tags.filter((other) => other !== tag))} />
      <Button variant="ghost" size="small" onClick={close}>
        {messages.clearFilters}
      </Button>
    </InlineForm>
  );
}

/** A type that the host has given, and that is none of these, is shown as it is. */
function typeOptions(messages: LazyMessages, current: string): Option<string>[] {
  const options = [
    { value: '', label: messages.anyType },
    { value: 'image/*', label: messages.typeImages },
    { value: 'video/*', label: messages.typeVideos },
    { value: 'audio/*', label: messages.typeAudio },
    { value: 'pdf', label: messages.typePdfs },
    { value: 'doc,docx,odt,rtf,txt,md,ppt,pptx,odp', label: messages.typeDocuments },
    { value: 'csv,xls,xlsx,ods', label: messages.typeSheets },
    { value: 'zip,tar,gz,tgz,7z,rar', label: messages.typeArchives },
  ];
  const isListed = options.some(({ value }) => value === current);
  return isListed ? options : [...options, { value: current, label: current }];
}
