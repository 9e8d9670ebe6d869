import { remembered } from '../session/remembered';
import { useSession } from '../session/session';

/** Returns to the picker from a workspace that is no longer the user's. */
export function useForgetWorkspace(): () => void {
  const { setWorkspaceId } = useSession();
  return () => {
    remembered.workspace.clear();
    remembered.workspaces.clear();
    setWorkspaceId(null);
  };
}
