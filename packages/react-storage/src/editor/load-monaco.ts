import { loader } from '@monaco-editor/react';

/** Gives the loader our Monaco, unless the host has given it one. Left alone, it would use a CDN. */
export async function loadMonaco(): Promise<void> {
  if (hasMonaco()) return;
  const { monaco } = await import('./monaco-bundle');
  if (!hasMonaco()) loader.config({ monaco });
}

function hasMonaco(): boolean {
  return Boolean(loader.__getMonacoInstance() ?? (window as { monaco?: unknown }).monaco);
}
