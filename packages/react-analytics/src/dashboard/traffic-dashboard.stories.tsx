import type { Meta, StoryObj } from '@storybook/react-vite';
import { stalled, unreachable, withoutPermission, withTraffic } from '../testing/loaders';
import { TrafficDashboard } from './traffic-dashboard';

export default { title: 'Widgets/TrafficDashboard', component: TrafficDashboard } satisfies Meta<
  typeof TrafficDashboard
>;

type Story = StoryObj<typeof TrafficDashboard>;

export const Default: Story = { loaders: withTraffic };

export const Narrow: Story = { ...Default, args: { style: { width: 320 } } };

export const Empty: Story = {
  ...Default,
  args: { defaultRange: { from: new Date(2020, 0, 1), to: new Date(2020, 0, 8) } },
};

export const NoPermission: Story = { loaders: withoutPermission };

export const Loading: Story = { loaders: stalled };

export const Failed: Story = { loaders: unreachable };
