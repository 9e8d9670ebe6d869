export { TrafficDashboard as default } from '@stowage/react-analytics';
export { default as styles } from '@stowage/react-analytics/styles.css?inline';
