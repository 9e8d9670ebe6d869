import { type ReactNode, useId } from 'react';

interface SectionProps {
  title: string;
  description?: string;
  /** A button beside the heading. */
  action?: ReactNode;
  children?: ReactNode;
}

/** A card with a heading. */
export function Section({ title, description, action, children }: SectionProps) {
  const titleId = useId();
  return (
    <section className="stw-card stw-section" aria-labelledby={titleId}>
      <div className="stw-section-heading">
        <div className="stw-section-words">
          <h2 id={titleId} className="stw-title">
            {title}
          </h2>
          {description && <p className="stw-muted">{description}</p>}
        </div>
        {action}
      </div>
      {children}
    </section>
  );
}
