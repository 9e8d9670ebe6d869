import { Editor, loader } from '@monaco-editor/react';

export type MonacoEditor = typeof Editor;

/** The host's Monaco if it has loaded one, and otherwise ours, which the host's editors never see. */
export async function loadMonaco(): Promise<MonacoEditor> {
  const hosts = loader.__getMonacoInstance() ?? (window as { monaco?: unknown }).monaco;
  return hosts ? Editor : (await import('./monaco-bundle')).Editor;
}
