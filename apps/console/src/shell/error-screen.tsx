import { Button } from '@stowage/react-core';
import { TriangleAlert } from 'lucide-react';
import { isRouteErrorResponse, useRouteError } from 'react-router';
import { Notice } from '../layout/notice';
import { PageTitle } from '../layout/page-title';
import { messages } from '../messages';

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
