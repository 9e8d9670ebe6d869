import { Button } from '@stowage/react-core';
import { saveBlob, useCopy } from '@stowage/react-core/browser';
import { Dialog } from '@stowage/react-core/dialog';
import { Copy, Download } from 'lucide-react';
import { messages } from '../messages';

export function RecoveryCodesDialog({ codes, onClose }: { codes: string[]; onClose(): void }) {
  const copy = useCopy();
  const text = `${codes.join('\n')}\n`;
  return (
    <Dialog
      persistent
      title={messages.recoveryCodes}
      description={messages.recoveryCodesHint}
      onClose={onClose}
      actions={
        <>
          <Button icon={<Copy />} onClick={() => copy(text)}>
            {messages.copy}
          </Button>
          <Button icon={<Download />} onClick={() => saveBlob(text, messages.recoveryCodesFile)}>
            {messages.download}
          </Button>
          <Button variant="primary" onClick={onClose}>
            {messages.done}
          </Button>
        </>
      }
    >
      <ul className="recovery-codes stw-mono">
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
    </Dialog>
  );
}
