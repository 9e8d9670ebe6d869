import { CdnProvider, FileBrowser } from '@stowage/react-storage';
import Link from 'next/link';
import { getToken } from './actions';
import { currentCustomer } from './session';
import { baseUrl } from './stowage';

export default async function Page() {
  const customer = await currentCustomer();
  return (
    <>
      <h1 className="text-2xl font-semibold tracking-tight">{customer.name}</h1>
      <p className="mt-1 mb-6 text-stone-600 dark:text-stone-400">
        Contracts, invoices and anything else that you share with us. Or{' '}
        <Link href="/claim" className="underline">
          claim an expense
        </Link>
        .
      </p>
      <CdnProvider
        baseUrl={baseUrl}
        getToken={getToken}
        identity={customer.id}
        appearance={{ theme: 'system', variables: { accent: 'light-dark(#be123c, #fda4af)' } }}
        messages={{ storage: { title: 'Documents' } }}
      >
        <div className="h-128">
          <FileBrowser />
        </div>
      </CdnProvider>
    </>
  );
}
