import { UsageMeter, useActor } from '@stowage/react-core';
import { useStorageMessages } from '../messages';

/** How much of its quota the caller has used. By default, only a token's: a person has a sidebar. */
export function Quota({ isShown }: { isShown: boolean | undefined }) {
  const messages = useStorageMessages();
  const { data: actor } = useActor();
  const quota = actor?.limits.quota ?? null;
  if (!actor || quota === null || !(isShown ?? actor.role === null)) return null;
  return (
    <div className="stw-browser-quota">
      <UsageMeter label={messages.storage} used={actor.usage.bytes} total={quota} />
    </div>
  );
}
