import { CODE_LENGTH } from '@stowage/api-client/rules';
import { Button, useCdn, useToast } from '@stowage/react-core';
import { Dialog } from '@stowage/react-core/dialog';
import { ChevronRight, MailWarning } from 'lucide-react';
import { useState } from 'react';
import { PageTitle } from '../layout/page-title';
import { messages } from '../messages';
import { remembered } from '../session/remembered';
import { useSession, useUser } from '../session/session';
import { CodeInput } from './code-input';
import { codeToast } from './code-toast';

const CODE_LIFETIME = 10 * 60_000;

/** All that an unverified user sees: a banner that mails a code, and the dialog that takes it. */
export function Verification() {
  const { client } = useCdn();
  const { refreshUser } = useSession();
  const { email } = useUser();
  const toast = useToast();
  const [isOpen, setOpen] = useState(false);
  const [isBusy, setBusy] = useState(false);
  const [code, setCode] = useState('');
  const [mailedAt, setMailedAt] = useState(remembered.codeMailedAt.read);

  function noteMailed(time: number) {
    setMailedAt(time);
    remembered.codeMailedAt.write(time);
  }

  async function sendCode() {
    setCode('');
    noteMailed(Date.now());
    const result = await toast.track(client.auth.sendCode(), {
      success: ({ mail }) => codeToast(mail, messages.codeSent),
      error: messages.verificationFailed,
    });
    if (!result.ok || result.data.mail === 'failed') noteMailed(0);
  }

  function open() {
    setOpen(true);
    if (!mailedAt || Date.now() - mailedAt > CODE_LIFETIME) void sendCode();
  }

  async function verify() {
    setBusy(true);
    const result = await toast.track(client.auth.verify(code), {
      success: messages.verified,
      error: ({ status }) => (status === 400 ? messages.invalidCode : messages.verificationFailed),
    });
    if (result.ok) await refreshUser();
    setBusy(false);
  }

  return (
    <main className="centred-page">
      <PageTitle parts={[messages.verifyPage]} />
      <button type="button" className="stw-card banner" onClick={open}>
        <MailWarning />
        <span>
          <strong>{messages.unverified}</strong>
          <span className="stw-muted">{messages.unverifiedHint(email)}</span>
        </span>
        <ChevronRight />
      </button>
      {isOpen && (
        <Dialog
          title={messages.verificationTitle}
          description={messages.codeHint(email)}
          onSubmit={verify}
          onClose={() => setOpen(false)}
          actions={
            <>
              <Button variant="ghost" onClick={sendCode}>
                {messages.resendCode}
              </Button>
              <Button
                type="submit"
                variant="primary"
                busy={isBusy}
                disabled={code.length < CODE_LENGTH}
              >
                {messages.verify}
              </Button>
            </>
          }
        >
          <CodeInput value={code} onChange={setCode} />
        </Dialog>
      )}
    </main>
  );
}
