import type { Actor } from '@stowage/api-client';
import { can } from '@stowage/api-client/rules';
import { Button, useFeature } from '@stowage/react-core';
import { ChoiceSetting, DurationSetting } from '../form/controls';
import { Setting } from '../form/setting';
import { DialogTrigger } from '../layout/dialog-trigger';
import { Section } from '../layout/section';
import { useWorkspaceMessages } from '../messages/use-messages';
import { PurgeDialog } from './purge-dialog';

export function CacheSection({ actor }: { actor: Actor }) {
  const messages = useWorkspaceMessages();
  const canPurge =
    useFeature('purge') && (can(actor, 'settings:manage') || can(actor, 'files:write'));
  return (
    <Section title={messages.cdnCache}>
      <ChoiceSetting
        label={messages.cachingAlgorithm}
        hint={messages.cachingAlgorithmHint}
        options={[
          { label: messages.lru, value: { cacheAlgorithm: 'LRU' } },
          { label: messages.lfu, value: { cacheAlgorithm: 'LFU' } },
        ]}
      />
      <DurationSetting
        field="cacheSeconds"
        label={messages.memoryCacheDuration}
        hint={messages.memoryCacheHint}
      />
      <DurationSetting
        field="browserCacheSeconds"
        label={messages.browserCacheDuration}
        hint={messages.browserCacheHint}
      />
      {canPurge && (
        <Setting label={messages.purgeCache} hint={messages.purgeCacheHint}>
          {() => (
            <DialogTrigger button={(open) => <Button onClick={open}>{messages.purgeCache}</Button>}>
              {(close) => <PurgeDialog onClose={close} />}
            </DialogTrigger>
          )}
        </Setting>
      )}
    </Section>
  );
}
