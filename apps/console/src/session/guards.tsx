import { Navigate, Outlet } from 'react-router';
import { invitationPath, usePendingInvitation } from '../invitation/use-invitation';
import { useSession } from './session';

export function SignedIn() {
  return useSession().user ? <Outlet /> : <Navigate to="/app/login" replace />;
}

/** An invitation is the one address that is kept through signing in. */
export function SignedOut() {
  const { token } = usePendingInvitation();
  if (!useSession().user) return <Outlet />;
  return <Navigate to={token ? invitationPath(token) : '/app'} replace />;
}
