import type { Site } from '@stowage/api-client';
import { useCdnQuery } from '@stowage/react-core';
import { Rocket } from 'lucide-react';
import { Notice } from '../layout/notice';
import { Section } from '../layout/section';
import { Table } from '../layout/table';
import { Loaded } from '../loading/loaded';
import { REFRESH_PERIOD } from '../loading/refresh-period';
import { useWorkspaceMessages } from '../messages/use-messages';
import { ReleaseRow } from './release-row';

export function ReleasesSection({ canRollBack }: { canRollBack: boolean }) {
  const messages = useWorkspaceMessages();
  const site = useCdnQuery(['site'], (client, options) => client.sites.get(options), {
    refetchInterval: REFRESH_PERIOD,
  });

  return (
    <Section title={messages.releases} description={messages.releasesHint}>
      {site.data && <OtherRoot {...site.data} />}
      <Loaded query={site}>
        {({ releases }) => (
          <Table
            label={messages.releases}
            className="stw-releases"
            empty={{
              icon: <Rocket />,
              title: messages.noReleases,
              description: messages.noReleasesHint,
            }}
            columns={[
              messages.release,
              messages.releaseDeployed,
              messages.releaseDeployedBy,
              messages.actions,
            ]}
          >
            {releases.map((release) => (
              <ReleaseRow
                key={release.id}
                release={release}
                served={releases.find(({ isServed }) => isServed)}
                canRollBack={canRollBack}
              />
            ))}
          </Table>
        )}
      </Loaded>
    </Section>
  );
}

/** Says so when the domain serves a folder that is no release. */
function OtherRoot({ siteRoot, releases }: Site) {
  const messages = useWorkspaceMessages();
  if (siteRoot === null || releases.some(({ isServed }) => isServed)) return null;
  return (
    <div className="stw-releases-note">
      {siteRoot.startsWith('/') ? (
        <Notice tone="info">{messages.servedFolderHint(siteRoot)}</Notice>
      ) : (
        <Notice tone="warning">{messages.servedFolderGone}</Notice>
      )}
    </div>
  );
}
