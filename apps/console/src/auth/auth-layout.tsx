import type { ReactNode } from 'react';
import { Brand } from '../layout/brand';

/** The frame for someone who is not signed in. */
export function AuthLayout({ children }: { children: ReactNode }) {
  return (
    <main className="auth">
      <Brand />
      {children}
    </main>
  );
}
