import { useCoreMessages, useFormat } from '@stowage/react-core';
import { ProgressBar } from './progress-bar';

const NEARLY_FULL = 0.9;

interface UsageMeterProps {
  /** What is measured, such as storage. */
  label: string;
  /** In bytes. */
  used: number;
  /** The limit, in bytes. */
  total: number;
}

/** Bytes used out of a total, in words and as a bar. */
export function UsageMeter({ label, used, total }: UsageMeterProps) {
  const { bytes } = useFormat();
  const messages = useCoreMessages();
  const share = used / total;
  return (
    <div className="stw-usage">
      <span className="stw-muted">{label}</span>
      <span className="stw-figure">{messages.usage(bytes(used), bytes(total))}</span>
      <ProgressBar
        role="meter"
        label={label}
        value={share}
        tone={share >= NEARLY_FULL ? 'danger' : 'accent'}
      />
    </div>
  );
}
