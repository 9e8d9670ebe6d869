import { FILE_TYPE_GROUPS } from '@stowage/api-client/rules';
import { Button } from '@stowage/react-core';
import { Popover } from '@stowage/react-core/popover';
import { Command } from 'cmdk';
import { Check, ChevronDown } from 'lucide-react';
import { useState } from 'react';
import { useWorkspaceMessages } from '../messages/use-messages';

type Group = keyof typeof FILE_TYPE_GROUPS;

const GROUPS = Object.entries(FILE_TYPE_GROUPS) as [Group, readonly string[]][];

const OFFERED = GROUPS.flatMap(([, types]) => types);

interface TypeSelectProps {
  /** Null allows any type. */
  value: string[] | null;
  onChange(value: string[] | null): void;
}

export function TypeSelect({ readOnly, ...props }: TypeSelectProps & { readOnly: boolean }) {
  const messages = useWorkspaceMessages();
  const summary = props.value ? messages.typeList(props.value) : messages.anyType;
  if (readOnly) return summary;

  const trigger = (
    <button type="button" className="stw-input stw-type-trigger">
      <span className="stw-unseen">{messages.allowedTypes} </span>
      <span className="stw-truncate">{summary}</span>
      <ChevronDown />
    </button>
  );
  return (
    <Popover
      label={messages.allowedTypes}
      className="stw-type-popover"
      align="start"
      trigger={trigger}
    >
      <TypeList {...props} />
    </Popover>
  );
}

function TypeList({ value, onChange }: TypeSelectProps) {
  const messages = useWorkspaceMessages();
  const chosen = value ?? [];
  const [search, setSearch] = useState('');
  // A key made through the API may allow types that aren't offered here.
  const [unlisted] = useState(() => chosen.filter((type) => !OFFERED.includes(type)));

  const wanted = search.trim().toLowerCase().replace(/^\./, '');
  const groups = GROUPS.map(([group, offered]) => {
    const heading = messages.typeGroups[group];
    const all = group === 'other' ? [...offered, ...unlisted] : offered;
    const isNamed = wanted.length > 1 && heading.toLowerCase().startsWith(wanted);
    return { heading, types: all.filter((type) => isNamed || type.includes(wanted)) };
  }).filter(({ types }) => types.length > 0);

  function toggle(type: string) {
    const next = chosen.includes(type) ? chosen.filter((kept) => kept !== type) : [...chosen, type];
    onChange(next.length > 0 ? next : null);
  }

  return (
    <>
      <Command label={messages.searchTypes} shouldFilter={false} vimBindings={false}>
        <Command.Input
          className="stw-input"
          placeholder={messages.searchTypes}
          value={search}
          onValueChange={setSearch}
        />
        <Command.List className="stw-type-list" label={messages.allowedTypes}>
          {groups.map(({ heading, types }) => (
            <Command.Group key={heading} heading={heading}>
              {types.map((type) => (
                <Command.Item
                  key={type}
                  className="stw-menu-item"
                  value={type}
                  aria-checked={chosen.includes(type)}
                  onSelect={toggle}
                >
                  {type}
                  {chosen.includes(type) && <Check className="stw-menu-check" />}
                </Command.Item>
              ))}
            </Command.Group>
          ))}
        </Command.List>
      </Command>
      {groups.length === 0 && (
        <p className="stw-type-none stw-muted" role="status">
          {messages.noTypesFound}
        </p>
      )}
      <Button variant="ghost" size="small" onClick={() => onChange(null)}>
        {messages.allowAnyType}
      </Button>
    </>
  );
}
