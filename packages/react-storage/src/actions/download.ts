import { downloadFile, downloadZip } from '../downloads/downloading';
import { onlyEntryOf } from '../model/target';
import type { RunContext } from '../tables/file-action';
import type { Kit } from './kit';

export function download(context: RunContext, kit: Kit): void {
  const setting = { ...kit, toast: context.toast };
  const entry = onlyEntryOf(context);
  void (entry?.kind === 'file' ? downloadFile(setting, entry) : downloadZip(setting, context));
}
