import type { ReactNode } from 'react';

interface NoticeProps {
  icon: ReactNode;
  title: string;
  children: ReactNode;
}

/** A page's one message: a picture, a heading, and what to do about it. */
export function Notice({ icon, title, children }: NoticeProps) {
  return (
    <div className="notice">
      <span className="notice-icon">{icon}</span>
      <h1 className="page-heading">{title}</h1>
      {children}
    </div>
  );
}
