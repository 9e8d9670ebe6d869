import { type ReactNode, useId } from 'react';

interface PanelProps {
  title: string;
  subtitle?: string;
  /** A control beside the heading. */
  action?: ReactNode;
  children: ReactNode;
}

/** A card with a heading. */
export function Panel({ title, subtitle, action, children }: PanelProps) {
  const id = useId();
  return (
    <section className="stw-card stw-traffic-panel" aria-labelledby={id}>
      <div className="stw-traffic-heading">
        <div>
          <h3 id={id}>{title}</h3>
          {subtitle && <p className="stw-muted">{subtitle}</p>}
        </div>
        {action}
      </div>
      {children}
    </section>
  );
}
