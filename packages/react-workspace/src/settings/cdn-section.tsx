import { AllowedDomains } from '../domains/allowed-domains';
import { DnsRecord } from '../domains/dns-record';
import { ChoiceSetting, TextSetting } from '../form/controls';
import { useSettingsForm } from '../form/settings-form';
import { Notice } from '../layout/notice';
import { Section } from '../layout/section';
import { useWorkspaceMessages } from '../messages';

export function CdnSection() {
  const messages = useWorkspaceMessages();
  const { values } = useSettingsForm();
  const isSignedOnly = values.secure && values.allowedDomains.length === 0;

  return (
    <Section title={messages.cdn}>
      <TextSetting
        field="boundDomain"
        label={messages.boundDomain}
        hint={messages.boundDomainHint}
        placeholder={messages.noBoundDomain}
        note={values.boundDomain && <DnsRecord typed={values.boundDomain} />}
      />
      <ChoiceSetting
        label={messages.secureMode}
        hint={messages.secureModeHint}
        note={isSignedOnly && <Notice tone="warning">{messages.secureWithoutDomains}</Notice>}
        options={[
          { label: messages.active, value: { secure: true } },
          { label: messages.passive, value: { secure: false } },
        ]}
      />
      <ChoiceSetting
        label={messages.developmentMode}
        hint={messages.developmentModeHint}
        options={[
          { label: messages.active, value: { devMode: true } },
          { label: messages.passive, value: { devMode: false } },
        ]}
      />
      <AllowedDomains />
    </Section>
  );
}
