import { LRUCache } from 'lru-cache';
import Negotiator from 'negotiator';
import type { Encoding } from '../media/compress';
import type { AcceptedFormats } from '../media/images/image-format';

const ENCODINGS = ['br', 'gzip', 'identity'];

/** Only formats that the header names count, since old browsers send wildcards too. */
export const acceptedFormats = memoized((accept) => {
  const types = new Negotiator({ headers: { accept: accept.toLowerCase() } }).mediaTypes();
  const named = ['avif', 'webp'].filter((format) => types.includes(`image/${format}`));
  return named.join() as AcceptedFormats;
});

export const preferredEncoding = memoized((header): Encoding | '' => {
  const negotiator = new Negotiator({ headers: { 'accept-encoding': header } });
  // @ts-expect-error The typings lack `preferred`, without which the header's order breaks a tie.
  const best = negotiator.encoding(ENCODINGS, { preferred: ENCODINGS });
  return best === 'br' || best === 'gzip' ? best : '';
});

/** Browsers send the same few headers all day, so each is parsed once. */
function memoized<Choice extends string>(choose: (header: string) => Choice) {
  const choices = new LRUCache<string, Choice>({ max: 100, memoMethod: choose });
  return (header = ''): Choice => choices.memo(header);
}
