export { MemberTable as default } from '@stowage/react-workspace';
export { default as styles } from '@stowage/react-workspace/styles.css?inline';
