import { ChartArea, HardDrive, Settings, Users } from 'lucide-react';
import { messages } from '../messages';

/** A workspace's pages, as the sidebar groups them. */
export const SECTIONS = [
  {
    title: messages.cdnSection,
    pages: [
      { path: '/app/storage', label: messages.storage, Icon: HardDrive },
      { path: '/app/analytics', label: messages.analytics, Icon: ChartArea },
    ],
  },
  {
    title: messages.workspaceSection,
    pages: [
      { path: '/app/members', label: messages.members, Icon: Users },
      { path: '/app/settings', label: messages.settings, Icon: Settings },
    ],
  },
];
