import type { Meta, StoryObj } from '@storybook/react-vite';
import { TrafficCards, TrafficChart, TrafficLogs } from '../index';
import { withTraffic } from '../testing/loaders';

export default { title: 'Widgets/TrafficDashboard/Parts', loaders: withTraffic } satisfies Meta;

export const Cards: StoryObj = { render: () => <TrafficCards range="24h" /> };

export const Chart: StoryObj = { render: () => <TrafficChart range="1h" metric="uploads" /> };

export const Logs: StoryObj = { render: () => <TrafficLogs range="24h" /> };
