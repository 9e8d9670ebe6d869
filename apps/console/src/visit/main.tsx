import '@fontsource-variable/inter';
import '@stowage/react-storage/styles.css';
import '../layout/base.css';
import '../layout/notice.css';
import './visit.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { VisitPage } from './visit-page';

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <VisitPage secret={location.pathname.split('/').at(-1) ?? ''} />
  </StrictMode>,
);
