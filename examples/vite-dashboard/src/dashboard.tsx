import { TrafficDashboard } from '@stowage/react-analytics';
import { type Appearance, CdnProvider, FileBrowser } from '@stowage/react-storage';
import { useState } from 'react';
import { getFormToken, getToken, type Session, signInAs } from './api';
import { SupportForm } from './support-form';

const appearance: Appearance = {
  theme: 'system',
  variables: { accent: 'var(--brand)', radius: '8px' },
};

export function Dashboard({ initialSession }: { initialSession: Session }) {
  const [{ stowageUrl, customer, customers }, setSession] = useState(initialSession);
  const [page, setPage] = useState('Files');

  return (
    <>
      <header className="bar">
        <strong>Partner Portal</strong>
        <nav>
          {['Files', 'Usage', 'Support'].map((name) => (
            <button
              key={name}
              type="button"
              aria-current={name === page}
              onClick={() => setPage(name)}
            >
              {name}
            </button>
          ))}
        </nav>
        <select
          aria-label="Customer"
          value={customer.id}
          onChange={async ({ target }) => setSession(await signInAs(target.value))}
        >
          {customers.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </header>

      <main>
        <h1>{customer.name}</h1>
        {/* A new identity drops the last customer's token, files and uploads. */}
        <CdnProvider
          baseUrl={stowageUrl}
          getToken={getToken}
          identity={customer.id}
          appearance={appearance}
        >
          {page === 'Files' && <FileBrowser style={{ height: 560 }} />}
          {page === 'Usage' && <TrafficDashboard />}
        </CdnProvider>
        {page === 'Support' && (
          <CdnProvider
            key={customer.id}
            baseUrl={stowageUrl}
            getToken={getFormToken}
            appearance={appearance}
          >
            <SupportForm />
          </CdnProvider>
        )}
      </main>
    </>
  );
}
