import type { Actor, Workspace } from '@stowage/api-client';
import { Button } from '@stowage/react-core';
import { InlineForm } from '@stowage/react-core/controls';
import { createContext, type ReactNode, useContext, useEffect, useRef } from 'react';
import { Notice } from '../layout/notice';
import { useWorkspaceMessages } from '../messages/use-messages';
import { useDirtyNotice } from './use-dirty-notice';
import { type FormState, useFormState } from './use-form-state';

const FormContext = createContext<FormState | null>(null);

export function useSettingsForm(): FormState {
  const form = useContext(FormContext);
  if (!form) throw new Error('A setting must stand in a <SettingsForm>.');
  return form;
}

interface SettingsFormProps {
  actor: Actor;
  saved: Workspace;
  onDirtyChange?: (isDirty: boolean) => void;
  children: ReactNode;
}

/** Holds the edits of the settings within it, until they are saved or discarded together. */
export function SettingsForm({ actor, saved, onDirtyChange, children }: SettingsFormProps) {
  const messages = useWorkspaceMessages();
  // A host with `onDirtyChange` asks before leaving, so its edits are discarded with the form.
  const form = useFormState(actor, saved, !onDirtyChange);
  const element = useRef<HTMLDivElement>(null);
  useDirtyNotice(form.hasChanges, onDirtyChange);

  // The field at fault may be far from the save bar.
  useEffect(() => {
    if (!form.refusal) return;
    const refused = element.current?.querySelector('[data-refused]');
    const control =
      refused?.querySelector<HTMLElement>('input[aria-invalid]') ??
      refused?.querySelector<HTMLElement>('input, button');
    control?.focus({ preventScroll: true });
    refused?.querySelector('[role=alert]')?.scrollIntoView({ block: 'center' });
  }, [form.refusal]);

  function submit() {
    if (form.hasChanges && !form.isSaving) void form.save();
  }

  return (
    <InlineForm
      ref={element}
      className="stw-sections"
      data-dirty={form.hasChanges || undefined}
      onSubmit={submit}
    >
      {form.readOnly && <Notice tone="info">{messages.readOnly}</Notice>}
      <FormContext.Provider value={form}>{children}</FormContext.Provider>
      {form.hasChanges && (
        <div className="stw-card stw-save-bar" data-keep-clear>
          <p role="status">{messages.changesDetected}</p>
          <Button variant="ghost" disabled={form.isSaving} onClick={form.discard}>
            {messages.discard}
          </Button>
          <Button type="submit" variant="primary" busy={form.isSaving}>
            {messages.saveChanges}
          </Button>
        </div>
      )}
    </InlineForm>
  );
}
