import { CODE_LENGTH } from '@stowage/api-client/rules';
import { Button, useCdn, useToast } from '@stowage/react-core';
import { Dialog } from '@stowage/react-core/dialog';
import { ChevronRight, MailWarning } from 'lucide-react';
import { useState } from 'react';
import { messages } from '../messages';
import { useSession, useUser } from '../session/session';
import { PageTitle } from '../shell/page-title';
import { CodeInput } from './code-input';

/** All that an unverified user sees: a banner that mails a code, and the dialog that takes it. */
export function Verification() {
  const { client } = useCdn();
  const { refreshUser } = useSession();
  const { email } = useUser();
  const toast = useToast();
  const [isOpen, setOpen] = useState(false);
  const [isBusy, setBusy] = useState(false);
  const [code, setCode] = useState('');

  function sendCode() {
    setOpen(true);
    setCode('');
    void toast.track(client.auth.sendCode(), {
      success: messages.codeSent,
      error: messages.verificationFailed,
    });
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
      <button type="button" className="stw-card banner" onClick={sendCode}>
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
