import '@stowage/react-storage/styles.css';
import './styles.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { getSession } from './api';
import { Portal } from './portal';

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <Portal initialSession={await getSession()} />
  </StrictMode>,
);
