// `import type {} from '@stowage/elements/jsx'` makes the tags known in React's JSX.
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { PropsOf, Tag } from './definitions';
import type { AttributesOf, EventsOf, StowageElement } from './element-types';

type Handlers<Events> = {
  [Type in keyof Events & string as `on${Type}`]?: (event: Events[Type]) => void;
};

type Elements = {
  [Name in Tag]: DetailedHTMLProps<HTMLAttributes<StowageElement<Name>>, StowageElement<Name>> &
    PropsOf<Name> &
    AttributesOf<Name> &
    Handlers<EventsOf<Name>>;
};

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements extends Elements {}
  }
}
