import { CODE_LENGTH, normalizeCode } from '@stowage/api-client/rules';
import { useServerConfig } from '@stowage/react-core';
import { OTPInput, REGEXP_ONLY_DIGITS } from 'input-otp';
import { messages } from '../messages';

/** Six boxes, three and three. Where the server sends no mail, it says where the code is. */
export function CodeInput({ value, onChange }: { value: string; onChange(code: string): void }) {
  const isOutbox = useServerConfig().data?.mail === 'outbox';
  return (
    <>
      <OTPInput
        aria-label={messages.code}
        containerClassName="code"
        maxLength={CODE_LENGTH}
        pattern={REGEXP_ONLY_DIGITS}
        pasteTransformer={normalizeCode}
        pushPasswordManagerStrategy="none"
        value={value}
        onChange={onChange}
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
