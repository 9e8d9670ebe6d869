import { messages } from '../messages';

/** Names the browser's tab, from the particular to the general. */
export function PageTitle({ parts }: { parts: (string | undefined)[] }) {
  return <title>{[...parts, messages.product].filter(Boolean).join(' · ')}</title>;
}
