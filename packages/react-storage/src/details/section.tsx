import type { ReactNode } from 'react';

export function Section({ title, children }: { title?: string; children: ReactNode }) {
  return (
    <div className="stw-details-section">
      {title && <h4>{title}</h4>}
      {children}
    </div>
  );
}
