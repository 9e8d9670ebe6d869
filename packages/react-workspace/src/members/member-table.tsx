import type { WidgetProps } from '@stowage/react-core';
import { GuardedWidget } from '../loading/guarded-widget';
import { lazySections } from '../loading/lazy-sections';
import { useWorkspaceMessages } from '../messages/use-messages';

const MemberSections = lazySections(() => import('./member-sections'));

export interface MemberTableProps extends WidgetProps {
  /** Called once the signed-in user has left the workspace. */
  onLeave?: () => void;
}

/**
 * The workspace's members and pending invitations, with the actions that the caller may take. A
 * token needs the root `/` and `members:read`.
 */
export function MemberTable({ onLeave, ...props }: MemberTableProps) {
  const { left } = useWorkspaceMessages();
  return (
    <GuardedWidget permission="members:read" farewell={left} onExit={onLeave} {...props}>
      {(actor, exit) => <MemberSections actor={actor} onLeave={exit} />}
    </GuardedWidget>
  );
}
