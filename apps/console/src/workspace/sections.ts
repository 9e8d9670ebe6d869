import type { Feature } from '@stowage/api-client';
import {
  ChartArea,
  HardDrive,
  History,
  type LucideIcon,
  Settings,
  Share2,
  Users,
} from 'lucide-react';
import { messages } from '../messages';

interface Page {
  path: string;
  label: string;
  Icon: LucideIcon;
  /** What the server must have for it. */
  feature?: Feature;
}

/** A workspace's pages, as the sidebar groups them. */
export const SECTIONS: { title: string; pages: Page[] }[] = [
  {
    title: messages.cdnSection,
    pages: [
      { path: '/app/storage', label: messages.storage, Icon: HardDrive },
      { path: '/app/shares', label: messages.shares, Icon: Share2, feature: 'shares' },
      { path: '/app/analytics', label: messages.analytics, Icon: ChartArea },
      { path: '/app/activity', label: messages.activity, Icon: History, feature: 'activity' },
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
