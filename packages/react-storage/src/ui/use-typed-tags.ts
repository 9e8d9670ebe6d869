import { ANNOTATION_LIMITS } from '@stowage/api-client/rules';
import { type ChangeEvent, useState } from 'react';
import { useLazyMessages } from '../messages/lazy-messages';

const { tagLength } = ANNOTATION_LIMITS;

/** The state of a field in which tags are typed, with commas between them. */
export function useTypedTags() {
  const messages = useLazyMessages();
  const [text, setText] = useState('');
  const tags = [...new Set(text.split(/[,，、،]/).map((tag) => tag.trim()))].filter(Boolean);
  return {
    tags,
    problem: tags.some((tag) => tag.length > tagLength)
      ? messages.tagTooLong(tagLength)
      : undefined,
    setText,
    input: {
      value: text,
      autoComplete: 'off',
      onChange: ({ target }: ChangeEvent<HTMLInputElement>) => setText(target.value),
    },
  };
}
