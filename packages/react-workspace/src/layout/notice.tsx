import { cva } from 'class-variance-authority';
import { Info, TriangleAlert } from 'lucide-react';

const notice = cva('stw-callout', {
  variants: { tone: { info: null, warning: 'stw-callout-warning' } },
});

export function Notice({ tone, children }: { tone: 'info' | 'warning'; children: string }) {
  return (
    <p className={notice({ tone })} role="status">
      {tone === 'warning' ? <TriangleAlert /> : <Info />}
      <span>{children}</span>
    </p>
  );
}
