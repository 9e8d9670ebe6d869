export interface Toast {
  /** A toast with the id of an earlier one replaces it, as a result replaces its `loading`. */
  id: string;
  type: 'success' | 'info' | 'warning' | 'error' | 'loading' | 'default';
  title: string;
  description?: string;
  action?: { label: string; onClick(): void };
}
