/** Whether each domain is to be in the list. Unlike an edited copy, this undoes nobody's change. */
export type DomainEdits = ReadonlyMap<string, boolean>;

const NONE: DomainEdits = new Map();

export function markDomains(domains: string[], isAllowed: boolean, edits = NONE): DomainEdits {
  return new Map([...edits, ...domains.map((domain) => [domain, isAllowed] as const)]);
}

/** The list as it would be saved. */
export function applyDomainEdits(saved: string[], edits = NONE): string[] {
  return [...new Set([...saved, ...edits.keys()])].filter((domain) => edits.get(domain) ?? true);
}

/** The edits that the saved list doesn't have already. */
export function unsavedDomainEdits(saved: string[], edits: DomainEdits): DomainEdits {
  return new Map([...edits].filter(([domain, isAllowed]) => saved.includes(domain) !== isAllowed));
}
