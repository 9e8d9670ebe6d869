import { useCoreMessages } from '../messages/use-messages';
import { useToast } from './use-toast';

/** Copies text. Where the browser refuses, as on plain http, the toast shows the text instead. */
export function useCopy(): (text: string) => Promise<void> {
  const messages = useCoreMessages();
  const toast = useToast();
  return async (text) => {
    try {
      await navigator.clipboard.writeText(text);
      toast.show({ type: 'success', title: messages.copied });
    } catch {
      toast.show({ type: 'error', title: messages.copyFailed, description: text });
    }
  };
}
