import { CODE_LENGTH, normalizeCode } from '@stowage/api-client/rules';
import { useServerConfig } from '@stowage/react-core';
import { OTPInput } from 'input-otp';
import type { SyntheticEvent } from 'react';
import { messages } from '../messages';

const WHOLE_CODE = new RegExp(`^\\d{${CODE_LENGTH}}$`);

/** Six boxes, three and three. Where the server sends no mail, it says where the code is. */
export function CodeInput({ value, onChange }: { value: string; onChange(code: string): void }) {
  const isOutbox = useServerConfig().data?.mail === 'outbox';

  // A whole code replaces what is there. Left to the input, a paste would land at the caret, and
  // an autofilled `123 456` would be cut short by maxLength.
  function takeWholeCode(event: SyntheticEvent, text: string) {
    const code = normalizeCode(text);
    if (!WHOLE_CODE.test(code)) return;
    event.preventDefault();
    event.stopPropagation();
    onChange(code);
  }

  return (
    <>
      <OTPInput
        aria-label={messages.code}
        autoFocus
        containerClassName="code"
        maxLength={CODE_LENGTH}
        pasteTransformer={normalizeCode}
        pushPasswordManagerStrategy="none"
        value={value}
        onChange={(text) => onChange(normalizeCode(text).replace(/\D/g, ''))}
        onBeforeInput={(event) => takeWholeCode(event, event.data)}
        onPasteCapture={(event) => takeWholeCode(event, event.clipboardData.getData('text'))}
        render={({ slots }) =>
          slots.map(({ char, isActive }, position) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a box is its position.
            <span key={position} className="code-box" data-state={isActive ? 'active' : 'idle'}>
              {char}
            </span>
          ))
        }
      />
      {isOutbox && <p className="note">{messages.outboxHint}</p>}
    </>
  );
}
