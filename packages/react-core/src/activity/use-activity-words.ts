import { type Activity, labelledNames, parentPath } from '@stowage/api-client';
import { useMessages } from '@stowage/react-core';
import { activityMessages } from '../messages/activity-messages';

const english = () => activityMessages;

export interface ActivityWords {
  messages: typeof activityMessages;
  /** What was done. A move within one folder is a rename. */
  actionOf(row: Activity): string;
  /** Where it was done, and where a move began, with each folder's label for its name. */
  pathsOf(row: Activity): { path: string; fromPath: string | null };
  /** Who did it: by name where the caller may know that, or else as their backend gave it. */
  nameOf(row: Pick<Activity, 'subject' | 'subjectName'>): string;
}

/** The words for rows of activity, with the host's replacements. */
export function useActivityWords(): ActivityWords {
  const messages = useMessages('core', english);
  return {
    messages,
    actionOf({ action, path, fromPath }) {
      const isRename = fromPath !== null && parentPath(fromPath) === parentPath(path);
      return messages.activityActions[isRename ? 'renamed' : action];
    },
    pathsOf: ({ path, pathLabels, fromPath, fromPathLabels }) => ({
      path: labelled(path, pathLabels),
      fromPath: fromPath && labelled(fromPath, fromPathLabels),
    }),
    nameOf({ subject, subjectName }) {
      if (subjectName !== null) return subjectName;
      if (subject.startsWith('key:')) return messages.activityByApiKey;
      if (subject.startsWith('share:')) return messages.activityByVisitor;
      return subject.startsWith('upload-key:') ? messages.activityByUploadKey : subject;
    },
  };
}

function labelled(path: string, labels: Activity['pathLabels']): string {
  return `/${labelledNames(path, labels).join('/')}`;
}
