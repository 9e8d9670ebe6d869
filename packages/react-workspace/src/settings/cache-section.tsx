import { ChoiceSetting, DurationSetting } from '../form/controls';
import { Section } from '../layout/section';
import { useWorkspaceMessages } from '../messages';

export function CacheSection() {
  const messages = useWorkspaceMessages();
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
    </Section>
  );
}
