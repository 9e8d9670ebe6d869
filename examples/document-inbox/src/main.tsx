import '@stowage/react-storage/styles.css';
import './styles.css';
import { CdnProvider } from '@stowage/react-storage';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { getInbox, getToken } from './api';
import { Inbox } from './inbox';

const { stowageUrl, reviews } = await getInbox();

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <CdnProvider
      baseUrl={stowageUrl}
      getToken={getToken}
      appearance={{ theme: 'system', variables: { accent: 'light-dark(#0f766e, #5eead4)' } }}
      messages={{ storage: { home: 'Inbox', title: 'Documents', date: 'Received' } }}
    >
      <Inbox initialReviews={reviews} />
    </CdnProvider>
  </StrictMode>,
);
