export { FileField as default } from '@stowage/react-storage/field';
export { default as styles } from '@stowage/react-storage/field.css?inline';
