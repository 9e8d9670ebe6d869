import type { NewShare, ShareMode } from '@stowage/api-client';
import { SHARE_LIMITS } from '@stowage/api-client/rules';
import { Field, Segmented, Select, TextField } from '@stowage/react-core/controls';
import { useShareMessages } from '../messages/use-share-messages';

const DAY = 24 * 3600 * 1000;

/** A link as it is being filled in. */
export interface Draft {
  mode: ShareMode;
  /** A number of days, or `lastDay`. */
  lifetime: 1 | 7 | 30 | 'until' | 'never';
  lastDay: string;
  password: string;
  message: string;
}

export function blankDraft(mode: ShareMode): Draft {
  return { mode, lifetime: 30, lastDay: '', password: '', message: '' };
}

export function termsOf({
  mode,
  lifetime,
  lastDay,
  password,
  message,
}: Draft): Omit<NewShare, 'id'> {
  const terms = { mode, password: password || undefined, message };
  if (lifetime === 'never') return terms;
  const end = lifetime === 'until' ? `${lastDay}T23:59:59` : Date.now() + lifetime * DAY;
  return { ...terms, expiresAt: new Date(end) };
}

interface ShareFieldsProps {
  /** Those that the caller may choose from. */
  modes: readonly ShareMode[];
  draft: Draft;
  onChange(change: Partial<Draft>): void;
}

export function ShareFields({ modes, draft, onChange }: ShareFieldsProps) {
  const messages = useShareMessages();
  const labels = { view: messages.shareModeView, upload: messages.shareModeUpload };
  const lifetimes: { value: Draft['lifetime']; label: string }[] = [
    ...([1, 7, 30] as const).map((value) => ({ value, label: messages.shareAfterDays(value) })),
    { value: 'until', label: messages.shareOnDay },
    { value: 'never', label: messages.shareNever },
  ];

  return (
    <div className="stw-share-fields">
      {modes.length > 1 && (
        <Segmented
          label={messages.shareMode}
          options={modes.map((value) => ({ value, label: labels[value] }))}
          value={draft.mode}
          onChange={(mode) => onChange({ mode })}
        />
      )}
      {draft.mode === 'upload' && (
        <p className="stw-muted stw-small">{messages.shareModeUploadHint}</p>
      )}
      <div className="stw-share-pair">
        <Field label={messages.shareExpiry}>
          {(control) => (
            <Select
              {...control}
              options={lifetimes}
              value={draft.lifetime}
              onChange={(lifetime) => onChange({ lifetime })}
            />
          )}
        </Field>
        {draft.lifetime === 'until' && (
          <TextField
            required
            type="date"
            label={messages.shareLastDay}
            // Swedish writes a day as a date input does.
            min={new Date().toLocaleDateString('sv')}
            max="9999-12-30"
            value={draft.lastDay}
            onChange={({ target }) => onChange({ lastDay: target.value })}
          />
        )}
        {/* In plain sight, since it must be passed on, and so that no browser fills in its user's own. */}
        <TextField
          label={messages.sharePassword}
          placeholder={messages.shareOptional}
          autoComplete="off"
          spellCheck={false}
          maxLength={SHARE_LIMITS.password}
          value={draft.password}
          onChange={({ target }) => onChange({ password: target.value })}
        />
      </div>
      <Field label={messages.shareMessage}>
        {(control) => (
          <textarea
            {...control}
            className="stw-input"
            rows={2}
            placeholder={messages.shareOptional}
            maxLength={SHARE_LIMITS.message}
            value={draft.message}
            onChange={({ target }) => onChange({ message: target.value })}
          />
        )}
      </Field>
    </div>
  );
}
