import { LRUCache } from 'lru-cache';
import type { Encoding } from '../media/compress';
import type { AcceptedFormats } from '../media/images/image-format';

export const acceptedFormats = remembered((weights) => {
  const named = ['avif', 'webp'].filter((format) => weights.get(`image/${format}`));
  return named.join() as AcceptedFormats;
});

export const preferredEncoding = remembered((weights): Encoding | '' => {
  const weightOf = (coding: string) => weights.get(coding) ?? weights.get('*') ?? 0;
  const best = weightOf('br') >= weightOf('gzip') ? 'br' : 'gzip';
  return weightOf(best) > 0 && weightOf(best) >= weightOf('identity') ? best : '';
});

/** Browsers send the same few headers all day, so each is parsed once. */
function remembered<Choice extends string>(choose: (weights: Map<string, number>) => Choice) {
  const choices = new LRUCache<string, Choice>({ max: 100 });
  return (header = ''): Choice => {
    let choice = choices.get(header);
    if (choice === undefined) {
      choice = choose(weightsIn(header));
      choices.set(header, choice);
    }
    return choice;
  };
}

/** RFC 9110 §12.4.2 */
function weightsIn(header: string): Map<string, number> {
  const entries = header.split(',').map((item) => {
    const [name = '', ...parameters] = item.split(';').map((part) => part.trim().toLowerCase());
    const weight = parameters.find((parameter) => parameter.startsWith('q='))?.slice(2) ?? 1;
    return [name, Number(weight) || 0] as const;
  });
  return new Map(entries);
}
