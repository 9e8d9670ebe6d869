import { Button } from '@stowage/react-core';
import { TriangleAlert } from 'lucide-react';
import { isRouteErrorResponse, useRouteError } from 'react-router';
import { messages } from '../messages';
import { Notice } from './notice';
import { PageTitle } from './page-title';

export function ErrorScreen() {
  return (
    <main className="splash">
      <PageTitle parts={[messages.unexpectedError]} />
      <Notice icon={<TriangleAlert />} title={messages.unexpectedError}>
        <p className="stw-muted">{describe(useRouteError())}</p>
        <Button variant="primary" onClick={() => location.reload()}>
          {messages.reload}
        </Button>
      </Notice>
    </main>
  );
}

function describe(error: unknown): string {
  if (isRouteErrorResponse(error)) return `${error.status} ${error.statusText}`;
  return error instanceof Error ? error.message : String(error);
}
