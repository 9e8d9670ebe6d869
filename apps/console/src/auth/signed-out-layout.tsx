import { Navigate, Outlet } from 'react-router';
import { useSession } from '../session/session';
import { Brand } from '../shell/brand';

export function SignedOutLayout() {
  if (useSession().user) return <Navigate to="/app" replace />;
  return (
    <main className="auth">
      <Brand />
      <Outlet />
    </main>
  );
}
