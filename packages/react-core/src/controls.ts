// An entry of their own, since some bundlers put all that the main one exports in the first paint.
export { CopyBox } from './clipboard/copy-box';
export { Avatar, type AvatarProps } from './ui/avatar';
export { Badge, type BadgeProps } from './ui/badge';
export { Field, type FieldProps, TextField } from './ui/field';
export { InlineForm, type InlineFormProps } from './ui/inline-form';
export { ProgressBar, type ProgressBarProps } from './ui/progress-bar';
export { Segmented, type SegmentedProps } from './ui/segmented';
export { type Option, Select, type SelectProps } from './ui/select';
export { UsageMeter } from './ui/usage-meter';
