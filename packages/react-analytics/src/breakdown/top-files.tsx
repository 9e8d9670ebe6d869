import type { TopFile } from '@stowage/api-client';
import { EmptyState, useCdnQuery, useFormat } from '@stowage/react-core';
import { Segmented } from '@stowage/react-core/controls';
import { Files } from 'lucide-react';
import { useState } from 'react';
import { Panel } from '../layout/panel';
import { Pending } from '../layout/pending';
import { UnlessFailed } from '../layout/unless-failed';
import { useAnalyticsMessages } from '../messages';
import { resolveRange, type TrafficRange } from '../range/range';
import { refreshInterval } from '../series/refreshing';
import { BarList } from './bar-list';

type Ranking = 'requests' | 'bytes';

/** As many rows as stand level with the panel beside them. */
const LIMIT = 6;

export function TopFiles({ range }: { range: TrafficRange }) {
  const messages = useAnalyticsMessages();
  const [by, setBy] = useState<Ranking>('requests');
  const query = useCdnQuery(
    ['traffic', 'top-files', range, by],
    (client, options) =>
      client.traffic.topFiles({ ...resolveRange(range), by, limit: LIMIT }, options),
    { refetchInterval: refreshInterval },
  );

  const rankings = (
    <Segmented<Ranking>
      label={messages.rankBy}
      options={[
        { value: 'requests', label: messages.requests },
        { value: 'bytes', label: messages.bytes },
      ]}
      value={by}
      onChange={setBy}
    />
  );
  return (
    <Panel title={messages.topFiles} action={rankings}>
      <UnlessFailed query={query}>
        {query.data ? <Ranked files={query.data} by={by} /> : <Pending />}
      </UnlessFailed>
    </Panel>
  );
}

function Ranked({ files, by }: { files: TopFile[]; by: Ranking }) {
  const { noTopFiles } = useAnalyticsMessages();
  const format = useFormat();
  const [first] = files;
  if (!first) return <EmptyState icon={<Files />} title={noTopFiles} />;
  return (
    <BarList
      bars={files.map((file) => ({ label: file.path, value: file[by] }))}
      full={first[by]}
      write={by === 'bytes' ? format.bytes : format.number}
    />
  );
}
