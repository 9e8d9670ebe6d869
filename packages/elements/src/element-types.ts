import type { DetailsOf, PropsOf, Tag } from './definitions';

type Kebab<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Kebab<Rest>}`
  : '';

/** An element's events, by their types. */
export type EventsOf<Name extends Tag> = {
  [Event in keyof DetailsOf<Name> as `stowage-${Kebab<Event>}`]: CustomEvent<
    DetailsOf<Name>[Event]
  >;
};

/** An element's properties, under the names of their attributes. */
export type AttributesOf<Name extends Tag> = {
  [Prop in keyof PropsOf<Name> as Kebab<Prop>]: Extract<
    PropsOf<Name>[Prop],
    string | number | boolean
  >;
};

interface Listening<Events> {
  addEventListener<Type extends keyof Events>(
    type: Type,
    listener: (event: Events[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
}

type FormControl = Pick<
  HTMLInputElement,
  'form' | 'validity' | 'validationMessage' | 'willValidate' | 'checkValidity' | 'reportValidity'
>;

/** The element with this tag. */
export type StowageElement<Name extends Tag> = Listening<EventsOf<Name>> &
  HTMLElement &
  PropsOf<Name> &
  (Name extends 'stowage-file-field' ? FormControl : unknown);

type Elements = { [Name in Tag]: StowageElement<Name> };

declare global {
  interface HTMLElementTagNameMap extends Elements {}
}
