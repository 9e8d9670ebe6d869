import type { ReactNode } from 'react';

export interface EmptyStateProps {
  /** Drawn above the title. */
  icon: ReactNode;
  /** What is the case, in a few words. */
  title: string;
  /** Why, or what would change it. */
  description?: string;
  /** `alert` when it stands for a failure. */
  role?: 'status' | 'alert';
  /** What to do about it: a button, usually. */
  children?: ReactNode;
}

/** Fills a view that has nothing to show, and says why. */
export function EmptyState({
  icon,
  title,
  description,
  role = 'status',
  children,
}: EmptyStateProps) {
  return (
    <div className="stw-empty" role={role}>
      <span className="stw-empty-icon">{icon}</span>
      <p className="stw-empty-title">{title}</p>
      {description && <p className="stw-muted">{description}</p>}
      {children && <div className="stw-empty-actions">{children}</div>}
    </div>
  );
}
