import type { Transport } from '../transport/transport';
import { type AnnotatingCalls, annotatingCalls } from './annotating';
import { type CopyingCalls, copyingCalls } from './copying';
import { type EditingCalls, editingCalls } from './editing';
import { type LookupCalls, lookupCalls } from './lookups';
import { type OrganisingCalls, organisingCalls } from './organising';
import { type SelectionCalls, selectionCalls } from './selections';
import { type TransferCalls, transferCalls } from './transfers';
import { type UploadCalls, uploadCalls } from './uploading';

export type FileCalls = LookupCalls &
  UploadCalls &
  TransferCalls &
  CopyingCalls &
  EditingCalls &
  OrganisingCalls &
  AnnotatingCalls &
  SelectionCalls;

/** The calls on files that browsing them never makes. */
export function fileCalls(transport: Transport, claimed: Set<string>): FileCalls {
  return {
    ...lookupCalls(transport),
    ...uploadCalls(transport, claimed),
    ...transferCalls(transport),
    ...copyingCalls(transport),
    ...editingCalls(transport),
    ...organisingCalls(transport),
    ...annotatingCalls(transport),
    ...selectionCalls(transport),
  };
}
