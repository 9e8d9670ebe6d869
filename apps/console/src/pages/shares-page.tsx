import { ShareList } from '@stowage/react-storage';

export function SharesPage() {
  return <ShareList />;
}
