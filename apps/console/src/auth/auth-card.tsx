import type { FormEventHandler, ReactNode } from 'react';
import { PageTitle } from '../layout/page-title';
import { AuthLayout } from './auth-layout';

export interface AuthCardProps {
  /** For the browser's tab. */
  pageName: string;
  title: string;
  hint: string;
  onSubmit?: FormEventHandler<HTMLFormElement>;
  footer?: ReactNode;
  children: ReactNode;
}

export function AuthCard({ pageName, title, hint, onSubmit, footer, children }: AuthCardProps) {
  return (
    <AuthLayout>
      <PageTitle parts={[pageName]} />
      <form className="stw-card auth-card" onSubmit={onSubmit}>
        <div>
          <h1 className="page-heading">{title}</h1>
          <p className="stw-muted">{hint}</p>
        </div>
        {children}
      </form>
      {footer && <p className="stw-muted">{footer}</p>}
    </AuthLayout>
  );
}
