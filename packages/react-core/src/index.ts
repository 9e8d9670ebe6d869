export { type Connection, useConnection } from './connection/connection-context';
export {
  type CdnQueryOptions,
  type CdnQueryResult,
  cdnQuery,
  refresh,
  useActor,
  useCdnQuery,
  useFeature,
  usePendingWhileHydrating,
  useServerConfig,
} from './connection/queries';
export { type Cdn, useCdn } from './connection/use-cdn';
export { focusedElement } from './hooks/focused-element';
export { FormOwnerContext, useFormOwner } from './hooks/use-form-owner';
export { useIsHydrating } from './hooks/use-is-hydrating';
export { useLatest } from './hooks/use-latest';
export { usePreload } from './hooks/use-preload';
export { useSettled } from './hooks/use-settled';
export type { CoreMessages } from './messages/core-messages';
export type { Language, PluralForms } from './messages/language';
export { useErrorText, useFieldError } from './messages/use-error-text';
export { type Format, useFormat } from './messages/use-format';
export {
  type MessageOverrides,
  type Messages,
  type Translate,
  type Translation,
  useCoreMessages,
  useDirection,
  useMessages,
  useTranslate,
} from './messages/use-messages';
export { CdnProvider, type CdnProviderProps } from './provider/cdn-provider';
export { WidgetSettings, type WidgetSettingsProps } from './provider/widget-settings';
export type { Appearance, ThemeVariables } from './theme/appearance';
export { usePortalContainer } from './theme/theme-context';
export { Themed } from './theme/themed';
export { useColorScheme } from './theme/use-color-scheme';
export type { Toast } from './toasts/toast';
export { type CallTitles, SLOW_AFTER, type Toasts, useToast } from './toasts/use-toast';
export { Button, type ButtonProps } from './ui/button';
export { Checkbox, type CheckboxProps } from './ui/checkbox';
export { EmptyState, type EmptyStateProps } from './ui/empty-state';
export { ErrorBoundary } from './ui/error-boundary';
export { ErrorState, type ErrorStateProps } from './ui/error-state';
export { IconButton, type IconButtonProps } from './ui/icon-button';
export { Input, type InputProps } from './ui/input';
export { LoadFailure, type LoadFailureProps, lazyPart } from './ui/lazy-part';
export { Skeleton } from './ui/skeleton';
export { Spinner } from './ui/spinner';
export { Tooltip } from './ui/tooltip';
export { Widget, type WidgetProps } from './ui/widget';
