import { useActor, useFormat, useServerConfig } from '@stowage/react-core';
import { useLazyMessages } from '../messages/lazy-messages';

/** What the caller's token and the host's `accept` ask of an upload, in words. Empty if nothing. */
export function useLimitsText(accept: readonly string[] = []): string {
  const messages = useLazyMessages();
  const format = useFormat();
  const actor = useActor({ refetchOnMount: false }).data;
  const config = useServerConfig().data;
  if (!actor || !config) return '';

  const { allowedTypes, maxFileSize, maxFiles, addOnly, review } = actor.limits;
  const room = Math.max(0, (maxFiles ?? 0) - (actor.usage.files ?? 0));
  const sentences = [
    allowedTypes && messages.typeNotAllowed(allowedTypes),
    !allowedTypes && accept.length > 0 && messages.typeNotAllowed([...accept]),
    maxFileSize < config.limits.maxFileSize && messages.fileTooLarge(format.bytes(maxFileSize)),
    maxFiles !== undefined && messages.roomForFiles(room),
    addOnly && messages.uploadsAreFinal,
    review && messages.uploadsAreReviewed,
  ];
  return sentences.filter(Boolean).join(' ');
}
