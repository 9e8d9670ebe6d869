import { auditMessages } from '../packages/react-analytics/src/activity/audit-messages';
import { english as analytics } from '../packages/react-analytics/src/messages';
import { activityMessages } from '../packages/react-core/src/messages/activity-messages';
import { coreMessages } from '../packages/react-core/src/messages/core-messages';
import { createLanguage } from '../packages/react-core/src/messages/language';
import { detailsMessages } from '../packages/react-storage/src/messages/details-messages';
import { editorMessages } from '../packages/react-storage/src/messages/editor-messages';
import { fieldListMessages } from '../packages/react-storage/src/messages/field-list-messages';
import { lazyMessages } from '../packages/react-storage/src/messages/lazy-messages';
import { pickerMessages } from '../packages/react-storage/src/messages/picker-messages';
import { shareMessages } from '../packages/react-storage/src/messages/share-messages';
import { english as workspace } from '../packages/react-workspace/src/messages/use-messages';
import { refusals } from './refusals';

const english = createLanguage('en');

/** All the English of the widgets, by the name of each pack's file. */
export const WIDGET_CATALOGUES = {
  core: { ...coreMessages, ...activityMessages, refusals },
  storage: {
    ...lazyMessages(english),
    ...editorMessages,
    ...fieldListMessages(english),
    ...pickerMessages(english),
    ...shareMessages(english),
    ...detailsMessages(english),
  },
  analytics: { ...analytics(), ...auditMessages },
  workspace: workspace(),
};
