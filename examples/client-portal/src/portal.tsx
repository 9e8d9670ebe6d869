import { CdnProvider } from '@stowage/react-storage';
import { useState } from 'react';
import { getToken, type Session, signInAs } from './api';
import { Documents } from './documents';
import { STAFF_ACTIONS } from './staff-actions';

export function Portal({ initialSession }: { initialSession: Session }) {
  const [{ stowageUrl, person, people }, setSession] = useState(initialSession);
  const isStaff = person.role === 'staff';

  return (
    <CdnProvider
      baseUrl={stowageUrl}
      getToken={getToken}
      identity={person.id}
      appearance={{ theme: 'system', variables: { accent: 'light-dark(#0f766e, #5eead4)' } }}
      messages={{ storage: { home: isStaff ? 'Your clients' : 'Your documents' } }}
    >
      <Documents key={person.id} actions={isStaff ? STAFF_ACTIONS : []}>
        <label className="field">
          Signed in as
          <select
            value={person.id}
            onChange={async ({ target }) => setSession(await signInAs(target.value))}
          >
            {people.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </label>
      </Documents>
    </CdnProvider>
  );
}
