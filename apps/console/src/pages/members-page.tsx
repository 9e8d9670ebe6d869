import { MemberTable } from '@stowage/react-workspace';
import { useForgetWorkspace } from '../workspace/use-forget-workspace';

export function MembersPage() {
  return <MemberTable className="page-column" onLeave={useForgetWorkspace()} />;
}
