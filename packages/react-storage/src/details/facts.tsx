import type { Entry } from '@stowage/api-client';
import { useFeature, useFormat } from '@stowage/react-core';
import type { ReactNode } from 'react';
import { useDetailsMessages } from '../messages/use-details-messages';
import { nameOf, placeOf } from '../model/names';

interface FactsProps {
  entry: Entry;
  versionCount: number;
  onShowVersions(): void;
}

export function Facts({ entry, versionCount, onShowVersions }: FactsProps) {
  const messages = useDetailsMessages();
  const format = useFormat();
  const hasDates = useFeature('list');
  const folder = placeOf(entry);
  const file = entry.kind === 'file' ? entry : undefined;
  const isTold = entry.kind === 'file' || !entry.partlyHidden;
  const version = file && (
    <>
      {messages.versionNumber(file.version)}
      {versionCount > 1 && (
        <button type="button" className="stw-facts-link" onClick={onShowVersions}>
          {messages.versionCount(versionCount)}
        </button>
      )}
    </>
  );
  const facts: [name: string, value: ReactNode][] = [
    [messages.name, nameOf(entry) !== entry.name && entry.name],
    [messages.detailsType, file?.contentType],
    [
      messages.detailsPixels,
      file?.width && file.height && messages.dimensions(file.width, file.height),
    ],
    [messages.size, isTold && format.bytes(entry.size)],
    [messages.version, version],
    [messages.detailsModified, isTold && hasDates && format.dateTime(entry.updatedAt)],
    [messages.detailsExpires, file?.expiresAt && format.dateTime(file.expiresAt)],
    [messages.detailsFolder, folder === '/' ? messages.home : folder],
    [messages.uuid, entry.uuid],
  ];

  return (
    <dl className="stw-details-section stw-facts stw-small">
      {facts.map(
        ([name, value]) =>
          value && (
            <div key={name}>
              <dt className="stw-muted">{name}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
