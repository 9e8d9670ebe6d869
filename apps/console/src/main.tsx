import '@fontsource-variable/inter';
import '@stowage/react-analytics/styles.css';
import '@stowage/react-storage/styles.css';
import '@stowage/react-workspace/styles.css';
import './styles.css';
import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter } from 'react-router';
import { RouterProvider } from 'react-router/dom';
import { routes } from './routes';
import { userQuery } from './session/user-query';

const queryClient = new QueryClient();
void queryClient.prefetchQuery(userQuery);

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <QueryClientProvider client={queryClient}>
      <RouterProvider router={createBrowserRouter(routes)} />
    </QueryClientProvider>
  </StrictMode>,
);
