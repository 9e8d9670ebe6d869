import { CdnProvider } from '@stowage/react-storage/field';
import { currentCustomer } from '../session';
import { baseUrl } from '../stowage';
import { getFormToken } from './actions';
import { ClaimForm } from './claim-form';

export default async function Page() {
  const customer = await currentCustomer();
  return (
    <>
      <h1 className="mb-6 text-2xl font-semibold tracking-tight">Claim an expense</h1>
      <CdnProvider
        baseUrl={baseUrl}
        getToken={getFormToken}
        identity={customer.id}
        appearance={{ theme: 'system', variables: { accent: 'light-dark(#be123c, #fda4af)' } }}
      >
        <ClaimForm />
      </CdnProvider>
    </>
  );
}
