import type { ReactNode } from 'react';

export function Card({ children }: { children: ReactNode }) {
  return <div className="stw-card">{children}</div>;
}
