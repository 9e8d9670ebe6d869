import { domainToUnicode } from 'node:url';

/** An address as its owner writes it. Its domain is stored in punycode. */
export function readableEmail(email: string): string {
  return email.replace(/(?<=@).*xn--.*/, (domain) => domainToUnicode(domain) || domain);
}
