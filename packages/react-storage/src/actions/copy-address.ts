import { copyText } from '@stowage/react-core/browser';
import type { RunContext } from '../tables/file-action';
import type { Kit } from './kit';

export function copyUrl({ entries: [entry], toast }: RunContext, { core }: Kit): void {
  if (entry?.kind === 'file' && entry.latestUrl) void copyText(entry.latestUrl, toast, core);
}

export function copyUuid({ entries: [entry], toast }: RunContext, { core }: Kit): void {
  if (entry) void copyText(entry.uuid, toast, core);
}
