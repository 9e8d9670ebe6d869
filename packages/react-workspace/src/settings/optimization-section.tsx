import { ChoiceSetting } from '../form/controls';
import { Section } from '../layout/section';
import { useWorkspaceMessages } from '../messages/use-messages';

export function OptimizationSection() {
  const messages = useWorkspaceMessages();
  return (
    <Section title={messages.cdnOptimization}>
      <ChoiceSetting
        label={messages.imageOptimization}
        hint={messages.imageOptimizationHint}
        options={[
          {
            label: messages.onFlyAndOnUpload,
            value: { optimizeOnFly: true, optimizeOnUpload: true },
          },
          { label: messages.onFly, value: { optimizeOnFly: true, optimizeOnUpload: false } },
          { label: messages.onUpload, value: { optimizeOnFly: false, optimizeOnUpload: true } },
          { label: messages.disabled, value: { optimizeOnFly: false, optimizeOnUpload: false } },
        ]}
      />
      <ChoiceSetting
        label={messages.scriptMinification}
        hint={messages.scriptMinificationHint}
        options={[
          { label: messages.onFly, value: { minify: true } },
          { label: messages.disabled, value: { minify: false } },
        ]}
      />
      <ChoiceSetting
        label={messages.versions}
        hint={messages.versionsHint}
        options={[
          { label: messages.enabled, value: { versions: true } },
          { label: messages.disabled, value: { versions: false } },
        ]}
      />
    </Section>
  );
}
