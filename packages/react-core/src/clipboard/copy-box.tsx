import { IconButton } from '@stowage/react-core';
import { useCopy } from '@stowage/react-core/browser';
import { Copy } from 'lucide-react';

interface CopyBoxProps {
  /** The button's accessible name. */
  label: string;
  /** What is shown and copied. */
  text: string;
}

/** A URL, a key or a command, with a button that copies it. */
export function CopyBox({ label, text }: CopyBoxProps) {
  const copy = useCopy();
  return (
    <div className="stw-copy-box">
      <code className="stw-mono">{text}</code>
      <IconButton size="small" label={label} icon={<Copy />} onClick={() => copy(text)} />
    </div>
  );
}
