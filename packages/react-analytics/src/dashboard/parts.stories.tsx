import type { Meta, StoryObj } from '@storybook/react-vite';
import { demo } from '../../../../.storybook/sandbox';
import { TrafficCards, TrafficChart, TrafficLogs } from '../index';

export default {
  title: 'Widgets/TrafficDashboard/Parts',
  subcomponents: { TrafficCards, TrafficChart, TrafficLogs },
  loaders: demo,
  args: { range: '24h' },
  argTypes: { range: { control: 'select', options: ['1h', '24h', '3d', '7d', '30d'] } },
} satisfies Meta;

export const Cards: StoryObj<typeof TrafficCards> = {
  render: (args) => <TrafficCards {...args} />,
};

export const Chart: StoryObj<typeof TrafficChart> = {
  render: (args) => <TrafficChart {...args} />,
};

export const Logs: StoryObj<typeof TrafficLogs> = { render: (args) => <TrafficLogs {...args} /> };
