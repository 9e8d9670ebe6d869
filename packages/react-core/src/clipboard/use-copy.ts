import { type CoreMessages, type Toasts, useCoreMessages, useToast } from '@stowage/react-core';

/** Copies text. Where the browser refuses, the toast shows the text instead. */
export async function copyText(text: string, toast: Toasts, messages: CoreMessages): Promise<void> {
  if (await copy(text)) toast.show({ type: 'success', title: messages.copied });
  else toast.show({ type: 'error', title: messages.copyFailed, description: text });
}

/** `copyText`, with the provider's toasts and strings. */
export function useCopy(): (text: string) => Promise<void> {
  const messages = useCoreMessages();
  const toast = useToast();
  return (text) => copyText(text, toast, messages);
}

async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyByCommand(text);
  }
}

/** The old way, which still works on plain http and in a frame without the clipboard permission. */
function copyByCommand(text: string): boolean {
  let isCopied = false;
  function supply(event: ClipboardEvent) {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
    isCopied = true;
  }
  document.addEventListener('copy', supply, true);
  document.execCommand?.('copy');
  document.removeEventListener('copy', supply, true);
  return isCopied;
}
