import type { Entry, EntryPage, Selection } from '@stowage/api-client';
import { useLatest } from '@stowage/react-core';
import { useEffect, useRef, useState } from 'react';
import type { Target } from '../actions/target';
import type { Scope } from '../listing/queries';
import { useArrivals } from './use-arrivals';

const NOTHING: Selection = { uuids: [] };

/** The most rows that the server lets a selection leave out. */
const MAX_EXCEPTIONS = 10_000;

export interface SelectionProps {
  /** The selected rows. With it, the selection changes only through `onSelectionChange`. */
  selection?: Selection;
  /** The rows selected at first, when `selection` is not given. */
  defaultSelection?: Selection;
  /**
   * `selection` can be passed to `files.bulk` or `files.zip`. `entries` has its rows, except after
   * Select all in a listing of several pages, which is given as that listing and no entries.
   */
  onSelectionChange?: (selection: Selection, entries: Entry[]) => void;
}

export interface SelectionRules {
  multiple: boolean;
  accepts(entry: Entry): boolean;
}

/** The selected rows of one listing: some uuids, or all rows but some uuids. */
export function useSelection(
  scope: Scope,
  firstPage: EntryPage | undefined,
  rules: SelectionRules | undefined,
  { selection: given, defaultSelection = NOTHING, onSelectionChange }: SelectionProps,
) {
  const [own, setOwn] = useState(defaultSelection);
  // A selected row may have been scrolled away, and its page dropped.
  const remembered = useRef<readonly Entry[]>([]);
  const value = given ?? own;

  const { entries: firstEntries = [], total = 0 } = firstPage ?? {};
  const isWhole = firstEntries.length === total;
  const isInverse = 'listing' in value;
  let marked = new Set(isInverse ? value.except : value.uuids);
  // A row that has left the listing must not be acted on unseen.
  if (isWhole) marked = new Set(uuidsOf(firstEntries).filter((uuid) => marked.has(uuid)));
  const count = isInverse ? total - marked.size : marked.size;

  const heldAsOf = isInverse ? value.listing.asOf : undefined;
  const toSelection = (uuids: Iterable<string>, inverse: boolean, asOf = heldAsOf): Selection =>
    inverse
      ? { listing: { ...scope, ...(asOf && { asOf }) }, except: [...uuids] }
      : { uuids: [...uuids], all: scope.stacked };

  function entriesOf(uuids: Iterable<string>, added: readonly Entry[] = []): Entry[] {
    const known = [...remembered.current, ...firstEntries, ...added];
    const byUuid = new Map(known.map((entry) => [entry.uuid, entry]));
    return [...uuids].flatMap((uuid) => byUuid.get(uuid) ?? []);
  }

  function commit(
    uuids: Iterable<string>,
    inverse: boolean,
    added?: readonly Entry[],
    asOf?: string,
  ) {
    const next = toSelection(uuids, inverse, asOf);
    const entries = inverse ? [] : entriesOf(uuids, added);
    remembered.current = entries;
    setOwn(next);
    onSelectionChange?.(next, entries);
  }

  const isMultiple = rules?.multiple ?? true;
  const accepts = (entry: Entry) => rules?.accepts(entry) ?? true;
  const has = (entry: Entry) => marked.has(entry.uuid) !== isInverse;

  function replace(entries: readonly Entry[]) {
    const accepted = entries.filter(accepts).slice(isMultiple ? 0 : -1);
    commit(uuidsOf(accepted), false, accepted);
  }

  function set(entries: readonly Entry[], isSelected: boolean) {
    if (isSelected && !isMultiple) return replace(entries);
    const next = new Set(marked);
    for (const { uuid } of entries.filter(accepts)) {
      if (isSelected === isInverse) next.delete(uuid);
      else next.add(uuid);
    }
    commit(next, isInverse, entries);
  }

  function clear() {
    if (isInverse || value.uuids.length > 0) commit([], false);
  }
  useClearOnLeaving(scope, value, clear);
  useArrivals(scope, heldAsOf, firstPage, ({ uuids, asOf }) => {
    const except = new Set([...marked, ...uuids]);
    if (except.size > MAX_EXCEPTIONS) clear();
    else commit(except, true, [], asOf);
  });

  const [entry] = count === 1 && !isInverse ? entriesOf(marked) : [];
  const target: Target = { selection: toSelection(marked, isInverse), count, entry };

  return {
    count,
    target: count > 0 ? target : undefined,
    accepts,
    has,
    replace,
    add: (entries: readonly Entry[]) => set(entries, true),
    toggle: (row: Entry) => set([row], !has(row)),
    isMultiple,
    canSelectAll: rules === undefined,
    selectAll: () => (isWhole ? replace(firstEntries) : commit([], true, [], firstPage?.asOf)),
    clear,
  };
}

/** Drops the selection when another listing is shown, unless the host gave a new one with it. */
function useClearOnLeaving(scope: Scope, selection: Selection, clear: () => void): void {
  const latestClear = useLatest(clear);
  const place = JSON.stringify(scope);
  const before = useRef({ place, selection });
  useEffect(() => {
    const previous = before.current;
    before.current = { place, selection };
    if (place === previous.place) return;
    if (JSON.stringify(selection) === JSON.stringify(previous.selection)) latestClear.current();
  }, [place, selection, latestClear]);
}

function uuidsOf(entries: readonly Entry[]): string[] {
  return entries.map(({ uuid }) => uuid);
}
