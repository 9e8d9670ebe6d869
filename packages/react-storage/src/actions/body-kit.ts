import { lazyMessages } from '../messages/lazy-messages';
import type { Kit, TableKit } from './kit';

export function kitFrom(kit: TableKit): Kit {
  return { ...kit, messages: kit.translate('storage', lazyMessages) };
}
