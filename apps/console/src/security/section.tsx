import type { ReactNode } from 'react';

interface SectionProps {
  title: string;
  badge?: ReactNode;
  hint: string;
  children: ReactNode;
}

export function Section({ title, badge, hint, children }: SectionProps) {
  return (
    <section aria-label={title}>
      <div>
        <h3>
          {title} {badge}
        </h3>
        <p className="stw-muted">{hint}</p>
      </div>
      {children}
    </section>
  );
}
