// `import type {} from '@stowage/elements/vue'` makes the tags known in Vue's templates.
import type { EmitFn, HTMLAttributes, PublicProps } from 'vue';
import type { DetailsOf, PropsOf, Tag } from './definitions';
import type { EventsOf, StowageElement } from './element-types';

type Handlers<Details> = {
  [Event in keyof Details & string as `onStowage${Capitalize<Event>}`]?: (
    event: CustomEvent<Details[Event]>,
  ) => void;
};

type Emits<Events> = { [Type in keyof Events]: (event: Events[Type]) => void };

type Components = {
  [Name in Tag]: new () => StowageElement<Name> & {
    $props: HTMLAttributes & PublicProps & PropsOf<Name> & Handlers<DetailsOf<Name>>;
    $emit: EmitFn<Emits<EventsOf<Name>>>;
  };
};

declare module 'vue' {
  interface GlobalComponents extends Components {}
}
