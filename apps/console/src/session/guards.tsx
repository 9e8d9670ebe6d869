import { Navigate, Outlet } from 'react-router';
import { useSession } from './session';

export function SignedIn() {
  return useSession().user ? <Outlet /> : <Navigate to="/app/login" replace />;
}
