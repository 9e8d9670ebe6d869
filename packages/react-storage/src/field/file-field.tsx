import { Button, lazyPart, Themed, useConnection, usePreload } from '@stowage/react-core';
import { cx } from 'class-variance-authority';
import { forwardRef, useEffect, useId, useImperativeHandle, useRef } from 'react';
import { useFieldMessages } from '../messages/field-messages';
import type { Source } from '../uploads/source';
import { useFileDrop } from '../uploads/use-file-drop';
import { useFilePaste } from '../uploads/use-file-paste';
import type { FileFieldProps } from './props';
import { useField } from './use-field';
import { useFormControl } from './use-form-control';

const loadList = () => import('./field-list');
const FieldList = lazyPart(loadList);

const REFUSALS_SHOWN = 3;

/** A form field that uploads files as they are chosen, and gives the form their ids. */
export const FileField = forwardRef<HTMLInputElement, FileFieldProps>(
  function FileField(props, ref) {
    // One customer's files must not stay in the form of the next.
    return <Control key={useConnection().scope} {...props} ref={ref} />;
  },
);

const Control = forwardRef<HTMLInputElement, FileFieldProps>(function Control(props, ref) {
  const { name, label, hint, error, form, accept, multiple, capture, required, disabled } = props;
  const messages = useFieldMessages();
  const root = useRef<HTMLDivElement>(null);
  const input = useRef<HTMLInputElement>(null);
  const field = useField(props);
  const { ids, drafts, refusals } = field;
  const ownId = useId();
  const { id = ownId } = props;
  const prompt = multiple ? messages.chooseFiles : messages.chooseFile;
  const isEmpty = ids.length + drafts.length === 0;
  const isMissing = drafts.length === 0 && ids.every((it) => field.known.get(it)?.isGone);

  // A fieldset can disable it too.
  const take = (sources: Source[]) => input.current?.matches(':enabled') && field.add(sources);
  const { over, handlers } = useFileDrop(take);
  useFilePaste(() => root.current, take, messages);
  useFormControl(input, field);
  useImperativeHandle(ref, () => input.current as HTMLInputElement);
  usePreload(loadList);
  // biome-ignore lint/correctness/useExhaustiveDependencies: for files chosen before hydration.
  useEffect(takeChosen, []);

  function takeChosen() {
    const control = input.current as HTMLInputElement;
    if (control.files?.length) take([...control.files]);
    control.value = '';
  }

  /** Android's chooser offers no camera. A browser reads these attributes during the click. */
  function openCamera() {
    const control = input.current as HTMLInputElement;
    control.accept = 'image/*';
    control.setAttribute('capture', 'environment');
    control.click();
    control.accept = accept ?? '';
    control.removeAttribute('capture');
  }

  return (
    <Themed
      ref={root}
      className={cx('stw-file-field', props.className)}
      style={props.style}
      // Unlike another widget's, its changes are the form's.
      onChange={undefined}
      {...handlers}
    >
      {label && (
        <label className="stw-field-label" htmlFor={id}>
          {label}
        </label>
      )}
      <div className="stw-file-zone" data-state={over && 'over'}>
        {/* It has no name and is emptied at once, so the form never carries the bytes. */}
        <input
          {...{ id, form, accept, multiple, capture, disabled }}
          ref={input}
          type="file"
          title={prompt}
          required={required && isMissing}
          aria-label={props['aria-label']}
          aria-labelledby={props['aria-labelledby']}
          aria-describedby={cx(`${ownId}-notes`, props['aria-describedby'])}
          aria-invalid={error ? true : props['aria-invalid']}
          onBlur={props.onBlur}
          // A custom one is the field's own, which tells the form of new ids.
          onChange={({ nativeEvent }) => nativeEvent instanceof CustomEvent || takeChosen()}
        />
        <span aria-hidden>{prompt}</span>
        {!capture && (!accept || /image\/(\*|jpeg)|\.jpe?g/i.test(accept)) && (
          <Button disabled={disabled} onClick={openCamera}>
            {messages.takePhoto}
          </Button>
        )}
      </div>
      <div id={`${ownId}-notes`} className="stw-file-notes">
        {hint && !error && <p className="stw-field-note">{hint}</p>}
        <div className="stw-field-note" role="alert">
          {error && <p>{error}</p>}
          {refusals.slice(0, REFUSALS_SHOWN).map((refusal) => (
            <p key={refusal.key}>{messages.notAdded(refusal.name, refusal.reason)}</p>
          ))}
          {refusals[REFUSALS_SHOWN] && (
            <p>{messages.moreNotAdded(refusals.length - REFUSALS_SHOWN)}</p>
          )}
        </div>
      </div>
      {(!isEmpty || field.changes > 0) && <FieldList {...{ field, input }} options={props} />}
      {ids.map((value) => (
        <input key={value} type="hidden" {...{ name, form, value, disabled }} />
      ))}
    </Themed>
  );
});
