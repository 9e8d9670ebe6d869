import type { Entry, EntryPage, Selection } from '@stowage/api-client';
import type { Scope } from './listing';
import type { Target } from './target';

/** The selected rows of one listing: some uuids, or all rows but some uuids. */
export class SelectedRows {
  /** The uuids that are selected or, after Select all, those that are not. */
  readonly #marked: ReadonlySet<string>;
  readonly #scope: Scope;
  readonly isInverse: boolean;
  /** After Select all, the moment whose rows it covers. */
  readonly asOf: string | undefined;
  readonly target: Target;

  /** @param remembered Rows that were loaded when they were selected, and may be no longer. */
  constructor(
    value: Selection,
    scope: Scope,
    firstPage?: EntryPage,
    remembered: readonly Entry[] = [],
  ) {
    const { entries: loaded = [], total = 0 } = firstPage ?? {};
    const given = new Set('listing' in value ? value.except : value.uuids);
    // A row that has left the listing must not be acted on unseen.
    this.#marked =
      loaded.length === total ? new Set(uuidsOf(loaded).filter((uuid) => given.has(uuid))) : given;
    this.#scope = scope;
    this.isInverse = 'listing' in value;
    this.asOf = 'listing' in value ? value.listing.asOf : undefined;

    const known = new Map([...remembered, ...loaded].map((entry) => [entry.uuid, entry]));
    this.target = {
      selection: this.#toSelection(this.#marked),
      count: this.isInverse ? total - this.#marked.size : this.#marked.size,
      entries: this.isInverse
        ? loaded.filter((entry) => this.has(entry))
        : [...this.#marked].flatMap((uuid) => known.get(uuid) ?? []),
    };
  }

  has({ uuid }: Pick<Entry, 'uuid'>): boolean {
    return this.#marked.has(uuid) !== this.isInverse;
  }

  /** The selection with these rows ticked or unticked. */
  with(uuids: readonly string[], isSelected: boolean, asOf = this.asOf): Selection {
    const marked = new Set(this.#marked);
    for (const uuid of uuids) {
      if (isSelected === this.isInverse) marked.delete(uuid);
      else marked.add(uuid);
    }
    return this.#toSelection(marked, asOf);
  }

  #toSelection(marked: ReadonlySet<string>, asOf = this.asOf): Selection {
    return this.isInverse
      ? allRowsOf(this.#scope, asOf, [...marked])
      : { uuids: [...marked], all: this.#scope.stacked };
  }
}

export function allRowsOf(
  scope: Scope,
  asOf: string | undefined,
  except: string[] = [],
): Selection {
  return { listing: { ...scope, ...(asOf && { asOf }) }, except };
}

export function isEmpty(selection: Selection): boolean {
  return 'uuids' in selection && selection.uuids.length === 0;
}

export function uuidsOf(entries: readonly Entry[]): string[] {
  return entries.map(({ uuid }) => uuid);
}
