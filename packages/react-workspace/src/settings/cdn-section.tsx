import { useFeature } from '@stowage/react-core';
import { AllowedDomains } from '../domains/allowed-domains';
import { DnsRecord } from '../domains/dns-record';
import { DomainProof } from '../domains/domain-proof';
import { ChoiceSetting, TextSetting } from '../form/controls';
import { useSettingsForm } from '../form/settings-form';
import { Notice } from '../layout/notice';
import { Section } from '../layout/section';
import { useWorkspaceMessages } from '../messages/use-messages';

export function CdnSection() {
  const messages = useWorkspaceMessages();
  const { values, edits } = useSettingsForm();
  const showsProof = useFeature('domainProof') && edits.boundDomain === undefined;
  const hasKeepLocation = useFeature('keepLocation');
  const isSignedOnly = values.secure && values.allowedDomains.length === 0;

  return (
    <Section title={messages.cdn}>
      <TextSetting
        field="boundDomain"
        label={messages.boundDomain}
        hint={messages.boundDomainHint}
        placeholder={messages.noBoundDomain}
        note={
          <>
            {showsProof && <DomainProof />}
            {values.boundDomain && <DnsRecord typed={values.boundDomain} />}
          </>
        }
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
      {hasKeepLocation && (
        <ChoiceSetting
          label={messages.photoLocation}
          hint={messages.photoLocationHint}
          note={
            values.keepLocation && <Notice tone="warning">{messages.photoLocationWarning}</Notice>
          }
          options={[
            { label: messages.locationRemoved, value: { keepLocation: false } },
            { label: messages.locationKept, value: { keepLocation: true } },
          ]}
        />
      )}
    </Section>
  );
}
