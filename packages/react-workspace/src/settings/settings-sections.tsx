import type { Actor } from '@stowage/api-client';
import { can, canDeleteWorkspace, canManageKeys } from '@stowage/api-client/rules';
import { useCdnQuery, useFeature } from '@stowage/react-core';
import { ApiKeysSection } from '../api-keys/api-keys-section';
import { CustomersSection } from '../customers/customers-section';
import { SettingsForm } from '../form/settings-form';
import { Loaded } from '../loading/loaded';
import { REFRESH_PERIOD } from '../loading/refresh-period';
import { ReleasesSection } from '../releases/releases-section';
import { UploadKeysSection } from '../upload-keys/upload-keys-section';
import { WebhooksSection } from '../webhooks/webhooks-section';
import { CacheSection } from './cache-section';
import { CdnSection } from './cdn-section';
import { DeleteSection } from './delete-section';
import { GeneralSection } from './general-section';
import { OptimizationSection } from './optimization-section';

interface SettingsSectionsProps {
  actor: Actor;
  onDirtyChange?: (isDirty: boolean) => void;
  onDelete(): void;
}

export default function SettingsSections({
  actor,
  onDirtyChange,
  onDelete,
}: SettingsSectionsProps) {
  const workspace = useCdnQuery(
    ['workspace', actor.workspaceId],
    (client, options) => client.workspaces.get(actor.workspaceId, options),
    { refetchInterval: REFRESH_PERIOD },
  );
  const [hasApiKeys, letsDelete] = [useFeature('apiKeys'), useFeature('deleteWorkspace')];
  const hasCustomers = useFeature('customers');
  const hasSites = useFeature('sites');
  const hasWebhooks = useFeature('webhooks');

  return (
    <Loaded query={workspace} card holdsWork>
      {(saved) => (
        <SettingsForm key={saved.id} actor={actor} saved={saved} onDirtyChange={onDirtyChange}>
          <GeneralSection actor={actor} />
          <CdnSection />
          <CacheSection actor={actor} />
          <OptimizationSection />
          {hasSites && can(actor, 'files:read') && (
            <ReleasesSection canRollBack={can(actor, 'files:publish')} />
          )}
          {/* A token is not told which keys exist. */}
          {actor.role && <UploadKeysSection canManage={canManageKeys(actor)} />}
          {hasApiKeys && canManageKeys(actor) && <ApiKeysSection />}
          {hasCustomers && canManageKeys(actor) && <CustomersSection />}
          {hasWebhooks && can(actor, 'settings:manage') && <WebhooksSection />}
          {letsDelete && canDeleteWorkspace(actor) && (
            <DeleteSection name={saved.name} onDelete={onDelete} />
          )}
        </SettingsForm>
      )}
    </Loaded>
  );
}
