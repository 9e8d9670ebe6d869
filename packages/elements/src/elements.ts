// Importing this defines the elements. Each loads React and its own widget when it is first in a page.
import { DEFINITIONS, type Tag } from './definitions';
import { FieldElement } from './field-element';
import { type LoadWidget, WidgetElement } from './widget-element';

export type { DetailsOf, PropsOf, Tag } from './definitions';
export type { EventsOf, StowageElement } from './element-types';
export type { Action, ActionContext, Column, Content, RunContext, Section } from './shaping';

const WIDGETS: { [Name in Tag]: LoadWidget<Name> } = {
  'stowage-file-browser': () => import('./widgets/file-browser'),
  'stowage-file-picker': () => import('./widgets/file-picker'),
  'stowage-file-field': () => import('./widgets/file-field'),
  'stowage-traffic-dashboard': () => import('./widgets/traffic-dashboard'),
  'stowage-member-table': () => import('./widgets/member-table'),
  'stowage-workspace-settings': () => import('./widgets/workspace-settings'),
};

// A server has no registry, and a page may have loaded the script twice.
for (const tag of Object.keys(DEFINITIONS) as Tag[]) {
  if (globalThis.customElements && !customElements.get(tag)) {
    const Base = tag === 'stowage-file-field' ? FieldElement : WidgetElement;
    customElements.define(tag, Base.of(DEFINITIONS[tag], WIDGETS[tag] as LoadWidget<Tag>));
  }
}
