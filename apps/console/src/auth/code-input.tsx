import { CODE_LENGTH, normalizeCode } from '@stowage/api-client/rules';
import { useServerConfig } from '@stowage/react-core';
import { OTPInput, REGEXP_ONLY_DIGITS } from 'input-otp';
import type { InputEvent } from 'react';
import { messages } from '../messages';

const WHOLE_CODE = new RegExp(`^\\d{${CODE_LENGTH}}$`);

/** Six boxes, three and three. Where the server sends no mail, it says where the code is. */
export function CodeInput({ value, onChange }: { value: string; onChange(code: string): void }) {
  const isOutbox = useServerConfig().data?.mail === 'outbox';

  // Autofill and some keyboards insert `123 456` whole, which maxLength would cut short.
  function takeWholeCode(event: InputEvent) {
    const code = normalizeCode(event.data ?? '');
    if (!WHOLE_CODE.test(code)) return;
    event.preventDefault();
    onChange(code);
  }

  return (
    <>
      <OTPInput
        aria-label={messages.code}
        autoFocus
        containerClassName="code"
        maxLength={CODE_LENGTH}
        pattern={REGEXP_ONLY_DIGITS}
        pasteTransformer={normalizeCode}
        pushPasswordManagerStrategy="none"
        value={value}
        onChange={onChange}
        onBeforeInput={takeWholeCode}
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
