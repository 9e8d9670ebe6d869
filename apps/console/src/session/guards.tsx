import { useState } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router';
import { type Errand, useErrand } from './errand';
import { useSession } from './session';
import { invitationPath, usePendingInvitation } from './use-invitation';

export function SignedIn() {
  const { user } = useSession();
  const { pathname, search } = useLocation();
  // The page that someone signed out of is not for whoever signs in next.
  const [isArriving] = useState(!user);
  if (user) return <Outlet />;
  const errand: Errand = isArriving ? { from: pathname + search } : {};
  return <Navigate to="/app/login" state={errand} replace />;
}

export function SignedOut() {
  const { token } = usePendingInvitation();
  const errand = useErrand();
  if (!useSession().user) return <Outlet />;
  if (token) return <Navigate to={invitationPath(token)} state={errand} replace />;
  return <Navigate to={errand.from?.startsWith('/app/') ? errand.from : '/app'} replace />;
}
