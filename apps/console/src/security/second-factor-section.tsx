import type { Authenticator, Security } from '@stowage/api-client';
import { Button, refresh, useCdn, useToast } from '@stowage/react-core';
import { Badge } from '@stowage/react-core/controls';
import { type MouseEvent, useEffect, useRef, useState } from 'react';
import { messages } from '../messages';
import { useUser } from '../session/session';
import { AuthenticatorDialog } from './authenticator-dialog';
import { ProofDialog } from './proof-dialog';
import { RecoveryCodesDialog } from './recovery-codes-dialog';
import { Section } from './section';

type Step =
  | { name: 'prepare' | 'renew' | 'disable' }
  | { name: 'scan'; authenticator: Authenticator }
  | { name: 'save'; codes: string[] };

export function SecondFactorSection({ security }: { security: Security }) {
  const cdn = useCdn();
  const calls = cdn.client.security;
  const { verified } = useUser();
  const toast = useToast();
  const [step, setStep] = useState<Step>();
  const { hasSecondFactor: isOn, recoveryCodesLeft } = security;
  const onClose = () => setStep(undefined);

  // A dialog gives the focus back to what had it, which may have been the dialog before it.
  const opener = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!step) opener.current?.focus();
  }, [step]);

  function finish(title: string, codes?: string[]) {
    toast.show({ type: 'success', title });
    setStep(codes && { name: 'save', codes });
    void refresh(cdn, 'security');
  }

  const opening = (name: 'prepare' | 'renew' | 'disable') =>
    ({
      'aria-haspopup': 'dialog',
      'aria-expanded': !!step,
      onClick({ currentTarget }: MouseEvent<HTMLElement>) {
        opener.current = currentTarget;
        setStep({ name });
      },
    }) as const;

  return (
    <Section
      title={messages.secondFactor}
      badge={<Badge tone={isOn ? 'success' : 'neutral'}>{isOn ? messages.on : messages.off}</Badge>}
      hint={isOn ? messages.recoveryCodesLeft(recoveryCodesLeft) : messages.secondFactorHint}
    >
      <div className="security-actions">
        {isOn && <Button {...opening('renew')}>{messages.newRecoveryCodes}</Button>}
        <Button disabled={!verified} {...opening(isOn ? 'disable' : 'prepare')}>
          {isOn ? messages.turnOff : messages.turnOn}
        </Button>
      </div>

      {step?.name === 'prepare' && (
        <ProofDialog
          title={messages.turnOnTitle}
          description={messages.confirmIdentity}
          submitLabel={messages.continue}
          security={security}
          send={(proof) => calls.prepareSecondFactor(proof)}
          onDone={(authenticator) => setStep({ name: 'scan', authenticator })}
          onClose={onClose}
        />
      )}
      {step?.name === 'scan' && (
        <AuthenticatorDialog
          authenticator={step.authenticator}
          onDone={(codes) => finish(messages.secondFactorOn, codes)}
          onClose={onClose}
        />
      )}
      {step?.name === 'renew' && (
        <ProofDialog
          title={messages.newRecoveryCodes}
          description={messages.newRecoveryCodesHint}
          submitLabel={messages.continue}
          security={security}
          send={(proof) => calls.renewRecoveryCodes(proof)}
          onDone={(codes) => finish(messages.recoveryCodesRenewed, codes)}
          onClose={onClose}
        />
      )}
      {step?.name === 'disable' && (
        <ProofDialog
          danger
          title={messages.turnOffTitle}
          description={messages.turnOffHint}
          submitLabel={messages.turnOff}
          security={security}
          send={(proof) => calls.disableSecondFactor(proof)}
          onDone={() => finish(messages.secondFactorOff)}
          onClose={onClose}
        />
      )}
      {step?.name === 'save' && <RecoveryCodesDialog codes={step.codes} onClose={onClose} />}
    </Section>
  );
}
