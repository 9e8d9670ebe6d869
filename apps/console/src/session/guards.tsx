import { useState } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router';
import { type LoginState, useLoginState } from './login-state';
import { useSession } from './session';
import { invitationPath, usePendingInvitation } from './use-invitation';
import { useProfileLanguage } from './use-profile-language';

export function SignedIn() {
  const { user } = useSession();
  const { pathname, search } = useLocation();
  useProfileLanguage();
  // The page that someone signed out of is not for whoever signs in next.
  const [isArriving] = useState(!user);
  if (user) return <Outlet />;
  const loginState: LoginState = isArriving ? { from: pathname + search } : {};
  return <Navigate to="/app/login" state={loginState} replace />;
}

export function SignedOut() {
  const { token } = usePendingInvitation();
  const loginState = useLoginState();
  if (!useSession().user) return <Outlet />;
  if (token) return <Navigate to={invitationPath(token)} state={loginState} replace />;
  return <Navigate to={loginState.from?.startsWith('/app/') ? loginState.from : '/app'} replace />;
}
