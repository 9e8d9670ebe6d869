import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { demo, sandbox, stalled, unreachable } from '../../../../.storybook/sandbox';
import { TrafficDashboard } from './traffic-dashboard';

export default {
  title: 'Widgets/TrafficDashboard',
  component: TrafficDashboard,
  args: { onRangeChange: fn() },
  argTypes: { range: { control: 'select', options: ['1h', '24h', '3d', '7d', '30d'] } },
} satisfies Meta<typeof TrafficDashboard>;

type Story = StoryObj<typeof TrafficDashboard>;

export const Default: Story = { loaders: demo };

export const Narrow: Story = { ...Default, args: { style: { width: 320 } } };

export const CustomRange: Story = {
  ...Default,
  args: { defaultRange: { from: new Date(Date.now() - 5 * 86_400_000), to: new Date() } },
};

export const Empty: Story = { loaders: sandbox() };

export const NoPermission: Story = { loaders: sandbox({ token: { permissions: ['files:read'] } }) };

export const Loading: Story = { loaders: stalled };

export const Unreachable: Story = { loaders: unreachable };
