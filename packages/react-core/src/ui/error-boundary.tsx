import { Component, type ReactNode } from 'react';

interface ErrorBoundaryProps {
  /** What to draw in the children's place, once they have thrown. */
  fallback(error: Error, retry: () => void): ReactNode;
  /** When this changes, the children are tried again. */
  resetKey?: unknown;
  /** What may throw. */
  children: ReactNode;
}

/** Keeps a fault of ours, or a chunk that fails to load, from taking the host's page down. */
export class ErrorBoundary extends Component<ErrorBoundaryProps, { error?: Error }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError(error: Error) {
    return { error };
  }

  override componentDidUpdate(before: ErrorBoundaryProps, { error }: { error?: Error }) {
    if (error && before.resetKey !== this.props.resetKey) this.setState({ error: undefined });
  }

  override render() {
    const { error } = this.state;
    if (!error) return this.props.children;
    return this.props.fallback(error, () => this.setState({ error: undefined }));
  }
}
