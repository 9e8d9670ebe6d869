import { Button } from '@stowage/react-core';
import { Select } from '@stowage/react-core/controls';
import type { ReactNode } from 'react';
import { useEditorMessages } from '../messages/use-editor-messages';
import { type Language, languageOptions, minifierOf } from './languages';

const FONT_SIZES = [12, 14, 16, 18, 20, 22, 24, 26, 28, 30];

interface EditorToolbarProps {
  language: Language;
  fontSize: number;
  isMinifying: boolean;
  onLanguageChange(language: Language): void;
  onFontSizeChange(points: number): void;
  /** Absent when the text can't be changed. */
  onMinify?(language: 'css' | 'js'): void;
  /** What follows the pickers. */
  children: ReactNode;
}

export function EditorToolbar({ language, fontSize, onMinify, ...props }: EditorToolbarProps) {
  const messages = useEditorMessages();
  const minifier = minifierOf(language);
  return (
    <div className="stw-editor-toolbar">
      <Select
        aria-label={messages.language}
        options={languageOptions(messages.plainText)}
        value={language}
        onChange={props.onLanguageChange}
      />
      <Select
        aria-label={messages.fontSize}
        options={FONT_SIZES.map((value) => ({ value, label: messages.points(value) }))}
        value={fontSize}
        onChange={props.onFontSizeChange}
      />
      {minifier && onMinify && (
        <Button busy={props.isMinifying} onClick={() => onMinify(minifier)}>
          {messages.minifyCode}
        </Button>
      )}
      {props.children}
    </div>
  );
}
