import '@stowage/react-analytics/styles.css';
import '@stowage/react-storage/styles.css';
import './styles.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { getSession } from './api';
import { Dashboard } from './dashboard';

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <Dashboard initialSession={await getSession()} />
  </StrictMode>,
);
