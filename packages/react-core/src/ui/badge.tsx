import { cva } from 'class-variance-authority';
import type { ReactNode } from 'react';

const badge = cva('stw-badge', {
  variants: {
    tone: {
      neutral: null,
      accent: 'stw-badge-accent',
      success: 'stw-badge-success',
      warning: 'stw-badge-warning',
      danger: 'stw-badge-danger',
    },
  },
});

export interface BadgeProps {
  /** Its colour. `neutral` by default. */
  tone?: 'neutral' | 'accent' | 'success' | 'warning' | 'danger';
  /** A word or two. */
  children: ReactNode;
}

/** A small label for a role or a state. */
export function Badge({ tone, children }: BadgeProps) {
  return <span className={badge({ tone })}>{children}</span>;
}
