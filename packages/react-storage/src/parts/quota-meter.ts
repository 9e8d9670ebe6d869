export { UsageMeter as default } from '@stowage/react-core/controls';
