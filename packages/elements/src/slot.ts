// What an element and the React that draws in it know of each other.
import type { ComponentType } from 'react';
import type { DetailsOf, PropsOf, Tag } from './definitions';

/** Each dispatches its event, and says whether that was left unprevented. */
export type Callbacks<Name extends Tag> = {
  [Event in keyof DetailsOf<Name> & string as `on${Capitalize<Event>}`]: (
    detail?: DetailsOf<Name>[Event],
  ) => boolean;
};

export type WidgetProps<Name extends Tag> = PropsOf<Name> & Callbacks<Name>;

export interface WidgetModule<Name extends Tag = Tag> {
  default: ComponentType<WidgetProps<Name>>;
  styles: string;
}

export interface Slot {
  element: HTMLElement;
  widget: WidgetModule;
  props: WidgetProps<Tag>;
  /** Called when a renewed token turns out to be someone else's. */
  onNewUser(): void;
}
