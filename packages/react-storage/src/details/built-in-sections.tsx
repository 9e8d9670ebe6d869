import type { Entry, FileEntry, FilePermission } from '@stowage/api-client';
import { obstacleTo } from '@stowage/api-client/rules';
import { IconButton, lazyPart, useActor, useFeature } from '@stowage/react-core';
import type { RefObject } from 'react';
import { useActions } from '../actions/use-actions';
import { useCan } from '../context/use-can';
import { Preview } from '../previews/preview';
import type { DetailsContext, DetailsSection } from '../tables/details-section';
import type { OfferedAction } from '../tables/file-action';
import { mediaKindOf } from '../ui/media-kind';
import { AccessChoice } from './access-choice';
import { Facts } from './facts';
import { Links } from './links';
import { Locks } from './locks';
import { MetadataList } from './metadata';
import { ReviewState } from './review-state';
import { Tags } from './tags';
import { VersionHistory } from './version-history';

const Activity = /* @__PURE__ */ lazyPart(() => import('./activity'));

/** The image is twice its frame, for dense screens. */
const PREVIEW_SIZE = {
  image: { w: 640, h: 440 },
  textBytes: 16 * 1024,
  pdf: 'toolbar=0&view=FitH',
};

export function useBuiltInSections(panel: RefObject<HTMLElement | null>): DetailsSection[] {
  const can = useCan();
  const { actionFor } = useActions();
  const hasActivity = useFeature('activity');
  const keepsVersions = useActor().data?.versions;
  const [hasAccess, hasPromote] = [useFeature('access'), useFeature('versions')];

  const hasLocks = useFeature('lock');
  const may = (entry: Entry, permission: FilePermission) =>
    can(permission) && !obstacleTo(entry, permission);

  /** The preview shows a picture or a film whole. Any other version opens in the editor. */
  function openerOf(version: FileEntry, { showVersion }: DetailsContext) {
    if (version.url && !mediaKindOf(version)) return actionFor('edit', version)?.run;
    return () => {
      showVersion(version);
      panel.current?.scrollTo({ top: 0 });
    };
  }

  return [
    {
      id: 'preview',
      when: (_, { isLive }) => isLive,
      content: (entry) =>
        entry.kind === 'file' &&
        entry.url && (
          <div className="stw-details-preview">
            <Preview key={entry.uuid + entry.etag} file={entry} size={PREVIEW_SIZE} />
            <EnlargeButton action={actionFor('preview', entry)} />
          </div>
        ),
    },
    {
      id: 'review',
      when: (_, { isLive }) => isLive,
      content: (entry) => entry.kind === 'file' && <ReviewState file={entry} />,
    },
    {
      id: 'facts',
      content: (entry, { isLive, versions = [] }) => (
        <Facts
          entry={entry}
          versionCount={isLive ? versions.length : 0}
          onShowVersions={() =>
            panel.current?.querySelector<HTMLElement>('.stw-versions button')?.focus()
          }
        />
      ),
    },
    { id: 'tags', when: (_, { isLive }) => isLive, content: (entry) => <Tags entry={entry} /> },
    {
      id: 'metadata',
      when: ({ metadata }) => Object.keys(metadata).length > 0,
      content: (entry) => <MetadataList entry={entry} />,
    },
    {
      id: 'links',
      when: (entry, { isLive }) => isLive && !!hasAccess && !isHeldBack(entry),
      content: (entry) => entry.kind === 'file' && <Links key={entry.uuid} file={entry} />,
    },
    {
      id: 'access',
      when: (entry, { isLive }) =>
        isLive && !!hasAccess && (!isHeldBack(entry) || may(entry, 'files:publish')),
      content: (entry) => <AccessChoice entry={entry} canChange={may(entry, 'files:publish')} />,
    },
    {
      id: 'lock',
      when: (_, { isLive }) => isLive && !!hasLocks,
      content: (entry) => <Locks entry={entry} canChange={may(entry, 'files:lock')} />,
    },
    {
      id: 'versions',
      when: (_, { isLive }) => isLive,
      content: (entry, context) =>
        entry.kind === 'file' &&
        context.versions && (
          <VersionHistory
            versions={context.versions}
            shown={entry}
            canPromote={Boolean(hasPromote && keepsVersions && may(entry, 'files:write'))}
            openerOf={(version) => openerOf(version, context)}
            downloaderOf={(version) => actionFor('download', version)?.run}
            onPromoted={() => context.showVersion()}
          />
        ),
    },
    {
      id: 'activity',
      when: () => !!hasActivity,
      content: (entry) => <Activity entry={entry} />,
    },
  ];
}

function isHeldBack(entry: Entry): boolean {
  return entry.kind === 'file' && entry.status !== 'available';
}

function EnlargeButton({ action }: { action: OfferedAction | undefined }) {
  return (
    action && (
      <IconButton
        variant="secondary"
        size="small"
        label={action.label}
        icon={action.icon}
        onClick={action.run}
      />
    )
  );
}
