import { Button, Input, type InputProps } from '@stowage/react-core';
import { Field } from '@stowage/react-core/controls';
import { Popover, type PopoverProps } from '@stowage/react-core/popover';
import { type FormEvent, type ReactElement, useState } from 'react';

/** What stays in an open prompt, for the person to put right. */
interface PromptError {
  text: string;
  error?: string;
}

interface PromptPopoverProps extends Pick<InputProps, 'placeholder' | 'type'> {
  trigger: ReactElement;
  align?: PopoverProps['align'];
  label: string;
  hint: string;
  submitLabel: string;
  /** The popover closes unless this leaves something unfinished. */
  onSubmit(text: string): PromptError | undefined | Promise<PromptError | undefined>;
}

/** A popover that asks for one line of text. */
export function PromptPopover(props: PromptPopoverProps) {
  const { trigger, align, label, hint, submitLabel, onSubmit, ...input } = props;
  const [isOpen, setOpen] = useState(false);
  const [isBusy, setBusy] = useState(false);
  const [{ text, error }, setDraft] = useState<PromptError>({ text: '' });

  async function submit(event: FormEvent) {
    event.preventDefault();
    // React events bubble through portals, and would submit a form around the trigger.
    event.stopPropagation();
    setBusy(true);
    const unfinished = await onSubmit(text);
    setBusy(false);
    setDraft(unfinished ?? { text: '' });
    if (!unfinished) setOpen(false);
  }

  return (
    <Popover label={label} trigger={trigger} align={align} open={isOpen} onOpenChange={setOpen}>
      <form className="stw-prompt" noValidate onSubmit={submit}>
        <Field label={label} hint={hint} error={error}>
          {(control) => (
            <div className="stw-prompt-line">
              <Input
                {...control}
                {...input}
                autoComplete="off"
                autoCapitalize="none"
                spellCheck={false}
                value={text}
                onChange={(event) => setDraft({ text: event.target.value })}
              />
              <Button type="submit" variant="primary" busy={isBusy}>
                {submitLabel}
              </Button>
            </div>
          )}
        </Field>
      </form>
    </Popover>
  );
}
