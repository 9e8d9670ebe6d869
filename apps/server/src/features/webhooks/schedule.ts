import { DAY, HOUR, MINUTE, SECOND } from '../../base/clock';
import type { Attempt } from './schemas';
import type { Delivery } from './tables';

/** The wait after each failure, as the specification suggests: about three days in all. */
const RETRY_WAITS = [
  5 * SECOND,
  5 * MINUTE,
  30 * MINUTE,
  ...[2, 5, 10, 14, 20, 24].map((hours) => hours * HOUR),
];

const MAX_ATTEMPTS = RETRY_WAITS.length + 1;

/** How long after its event a delivery is kept, sent or not. */
export const LIFETIME = 30 * DAY;

/** The `dueAt` of what a person has asked for. It goes first, and even while its webhook is paused. */
export const AT_ONCE = 0;

export const TEST_TYPE = 'webhook.test';

export const attemptsOf = (delivery: Delivery): Attempt[] => JSON.parse(delivery.attempts);

/** The columns of a delivery that has just been tried. */
export function afterAttempt(
  delivery: Delivery,
  attempt: Attempt,
  now: number,
): Pick<Delivery, 'state' | 'dueAt' | 'attempts'> {
  const earlier = attemptsOf(delivery);
  const attempts = JSON.stringify([...earlier, attempt].slice(-MAX_ATTEMPTS));
  const { status } = attempt;
  if (status && status >= 200 && status < 300) return { state: 'delivered', dueAt: now, attempts };

  const step = Math.min(earlier.length, waitsWithin(now - delivery.createdAt));
  const wait = delivery.type === TEST_TYPE ? undefined : RETRY_WAITS[step];
  return { state: wait ? 'pending' : 'failed', dueAt: now + (wait ?? 0), attempts };
}

/** How many of the waits have had time to pass. So a person's resends use none of them up. */
function waitsWithin(age: number): number {
  let sum = 0;
  return RETRY_WAITS.filter((wait) => {
    sum += wait;
    return sum <= age;
  }).length;
}
