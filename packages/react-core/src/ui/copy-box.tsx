import { Copy } from 'lucide-react';
import { useCopy } from '../toasts/use-copy';
import { IconButton } from './icon-button';

/** A URL, a key or a command, with a button that copies it. `label` names that button. */
export function CopyBox({ label, text }: { label: string; text: string }) {
  const copy = useCopy();
  return (
    <div className="stw-copy-box">
      <code className="stw-mono">{text}</code>
      <IconButton size="small" label={label} icon={<Copy />} onClick={() => copy(text)} />
    </div>
  );
}
