import type { Selection } from '@stowage/api-client';
import type { Cdn } from '@stowage/react-core';

// The user's last action, if it can be taken back. It is kept in the provider's cache, so any write
// under that provider replaces it, and it never outlasts an identity.

export interface Undoable {
  undoId: number;
  selection: Selection;
  /** Says what taking it back has done. */
  undone: string;
}

export function rememberUndo({ queryClient, scope }: Cdn, undoable: Undoable): void {
  queryClient.setQueryData([scope, 'undo'], undoable);
}

export function recallUndo({ queryClient, scope }: Cdn): Undoable | undefined {
  return queryClient.getQueryData([scope, 'undo']);
}

export function forgetUndo({ queryClient, scope }: Cdn): void {
  queryClient.removeQueries({ queryKey: [scope, 'undo'] });
}
