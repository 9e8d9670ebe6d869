import type { Actor, Permission } from '@stowage/api-client';
import { can } from '@stowage/api-client/rules';
import {
  EmptyState,
  useActor,
  useCoreMessages,
  Widget,
  type WidgetProps,
} from '@stowage/react-core';
import { Lock, LogOut } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { ignoreSecondClick } from '../layout/ignore-second-click';
import { useWorkspaceMessages } from '../messages/use-messages';
import { Card } from './card';
import { Loaded } from './loaded';
import { REFRESH_PERIOD } from './refresh-period';

interface GuardProps {
  permission: Permission;
  /** What shows once the caller has given the workspace up, by leaving or deleting it. */
  farewell: string;
  onExit?(): void;
  /** The content, which may be lazy. It calls `exit` when the workspace has been given up. */
  children(actor: Actor, exit: () => void): ReactNode;
}

/** A widget whose content shows for as long as the caller holds a permission. */
export function GuardedWidget({ className, style, ...guard }: GuardProps & WidgetProps) {
  return (
    <Widget className={className} style={style}>
      <Guard {...guard} />
    </Widget>
  );
}

function Guard({ permission, farewell, onExit, children }: GuardProps) {
  const core = useCoreMessages();
  const messages = useWorkspaceMessages();
  const [hasExited, setExited] = useState(false);
  const query = useActor({ enabled: !hasExited, refetchInterval: REFRESH_PERIOD });

  function exit() {
    setExited(true);
    onExit?.();
  }

  if (hasExited) {
    return (
      <Card>
        <EmptyState icon={<LogOut />} title={farewell} />
      </Card>
    );
  }
  return (
    <Loaded query={query} card holdsWork>
      {(actor) =>
        can(actor, permission) ? (
          <div onClickCapture={ignoreSecondClick}>{children(actor, exit)}</div>
        ) : (
          <Card>
            <EmptyState
              icon={<Lock />}
              title={core.noPermission}
              description={messages.noAccessHint}
            />
          </Card>
        )
      }
    </Loaded>
  );
}
