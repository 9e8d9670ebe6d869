import { useReducer, useRef, useState } from 'react';
import { useFieldMessages } from '../messages/field-messages';
import type { Source } from '../uploads/source';
import { copyOf, type Draft, isAccepted, isPhoto, type Refusal, typesIn } from './drafts';
import type { FieldFile, FileFieldProps } from './props';

/** What the field has learnt of an id: by uploading the file, or by asking the server. */
export interface Known extends Partial<Pick<Draft, 'key' | 'file'>> {
  entry?: FieldFile;
  isGone?: boolean;
}

export type Field = ReturnType<typeof useField>;

/** A field's state: the ids that are its value, and the files that are on their way there. */
export function useField(props: FileFieldProps) {
  const { value, defaultValue, multiple, maxFiles = Number.POSITIVE_INFINITY, crop } = props;
  const messages = useFieldMessages();
  const [chosen, setChosen] = useState<string[]>();
  const [drafts, setDrafts] = useState<Draft[]>([]);
  const [refusals, setRefusals] = useState<Refusal[]>([]);
  const [changes, setChanges] = useState(0);
  const [known] = useState(() => new Map<string, Known>());
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const lastKey = useRef(0);
  const given = value === undefined ? (chosen ?? defaultValue) : value;
  const ids = [...new Set([given || []].flat())];

  function add(sources: Source[]) {
    const types = typesIn(props.accept);
    // A single field's file stays until the one that takes its place has arrived.
    const [limit, taken] = multiple ? [maxFiles, ids.length + drafts.length] : [1, 0];
    const added: Draft[] = [];
    const refused: Refusal[] = [];
    for (const source of sources) {
      const key = ++lastKey.current;
      const refuse = (reason: string) => refused.push({ key, name: source.name, reason });
      if ('createReader' in source) refuse(messages.notAFile);
      else if (types[0] && !isAccepted(source, types)) refuse(messages.typeNotAllowed(types));
      else if (taken + added.length >= limit) refuse(messages.fieldIsFull(limit));
      else added.push({ key, file: copyOf(source), awaitsCrop: crop && isPhoto(source) });
    }
    setRefusals(refused);
    if (added[0]) setDrafts((earlier) => (multiple ? [...earlier, ...added] : added));
  }

  function setIds(next: string[]) {
    setChosen(next);
    setChanges((count) => count + 1);
    props.onChange?.(next.map((id) => known.get(id)?.entry ?? { id }));
  }

  function reset() {
    setChosen(undefined);
    setDrafts([]);
    setRefusals([]);
  }

  /** Why the form must wait, if it must. */
  function obstacle(): string {
    if (drafts.some(({ awaitsCrop }) => awaitsCrop)) return messages.stillCropping;
    if (drafts.some(({ item }) => item?.status === 'error')) return messages.stillFailed;
    return drafts[0] ? messages.stillUploading : '';
  }

  return {
    ...{ ids, drafts, refusals, known, changes, obstacle: obstacle() },
    ...{ add, reset, redraw, setIds, setDrafts, setRefusals },
  };
}
