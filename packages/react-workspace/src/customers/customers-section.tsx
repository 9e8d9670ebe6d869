import { Button } from '@stowage/react-core';
import { Select } from '@stowage/react-core/controls';
import { Users } from 'lucide-react';
import { useState } from 'react';
import { Section } from '../layout/section';
import { Table } from '../layout/table';
import { Loaded } from '../loading/loaded';
import { useWorkspaceMessages } from '../messages/use-messages';
import { CustomerRow } from './customer-row';
import { type Erasure, ErasureProgress } from './erasure-progress';
import { type Period, useUsage } from './use-usage';

const PERIODS: Period[] = ['thisMonth', 'lastMonth', 'allTime'];

export function CustomersSection() {
  const messages = useWorkspaceMessages();
  const [period, setPeriod] = useState<Period>('thisMonth');
  const [erasures, setErasures] = useState<Erasure[]>([]);
  const usage = useUsage(period);

  const periodChoice = (
    <Select
      aria-label={messages.usagePeriod}
      options={PERIODS.map((value) => ({ value, label: messages[value] }))}
      value={period}
      onChange={setPeriod}
    />
  );
  return (
    <Section title={messages.customers} description={messages.customersHint} action={periodChoice}>
      <Loaded query={usage}>
        {(roots) => (
          <Table
            label={messages.customers}
            className="stw-customers"
            empty={{
              icon: <Users />,
              title: messages.noCustomers,
              description: messages.noCustomersHint,
            }}
            columns={[
              messages.name,
              messages.customerStorage,
              messages.customerRequests,
              messages.customerTraffic,
              messages.actions,
            ]}
          >
            {roots.map((root) => (
              <CustomerRow
                key={root.id}
                root={root}
                onErasing={(erasure) => setErasures((earlier) => [...earlier, erasure])}
              />
            ))}
          </Table>
        )}
      </Loaded>
      {usage.hasNextPage && (
        <div className="stw-customers-note">
          <Button
            variant="ghost"
            busy={usage.isFetchingNextPage}
            onClick={() => usage.fetchNextPage()}
          >
            {messages.moreCustomers}
          </Button>
        </div>
      )}
      {erasures.map((erasure) => (
        <ErasureProgress key={erasure.id} {...erasure} />
      ))}
    </Section>
  );
}
