const LABEL = /^(?!-)[a-z0-9_-]{1,63}(?<!-)$/;
const MAX_LENGTH = 253;

/**
 * A host name as it is stored: in lower case and punycode, without scheme, port or path. It may
 * start with `*.`. Null when the text names no host.
 */
export function normalizeDomain(typed: string): string | null {
  const [, wildcard = '', rest = ''] = /^(?:[a-z]+:\/\/)?(\*\.)?(.*)$/is.exec(typed.trim()) ?? [];
  if (/[@\s]/.test(rest)) return null;
  try {
    const host = new URL(`http://${rest}`).hostname.replace(/\.$/, '');
    const isValid =
      host.length <= MAX_LENGTH && host.split('.').every((label) => LABEL.test(label));
    return isValid ? wildcard + host : null;
  } catch {
    return null;
  }
}

/** Reads one typed domain, or a pasted list with commas, semicolons, spaces or line breaks. */
export function parseDomains(text: string): { domains: string[]; invalid: string[] } {
  const domains = new Set<string>();
  const invalid: string[] = [];
  for (const typed of text.split(/[\s,;]+/).filter(Boolean)) {
    const domain = normalizeDomain(typed);
    if (domain) domains.add(domain);
    else invalid.push(typed);
  }
  return { domains: [...domains], invalid };
}
