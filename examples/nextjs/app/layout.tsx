import './globals.css';
import '@stowage/react-storage/styles.css';
import type { ReactNode } from 'react';

export const metadata = { title: 'Client Area' };

export default function Layout({ children }: { children: ReactNode }) {
  return (
    <html lang="en" className="scheme-light-dark">
      <body className="bg-stone-50 text-stone-900 dark:bg-stone-950 dark:text-stone-100">
        <header className="border-b border-stone-200 bg-white dark:border-stone-800 dark:bg-stone-900">
          <p className="mx-auto flex max-w-5xl items-center gap-2 px-6 py-4 font-semibold">
            <span className="size-5 rounded-md bg-rose-700" /> Client Area
          </p>
        </header>
        <main className="mx-auto max-w-5xl px-6 py-8">{children}</main>
      </body>
    </html>
  );
}
