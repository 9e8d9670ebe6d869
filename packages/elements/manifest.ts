// The Custom Elements Manifest, from which editors complete tags, attributes and events.
import { attributeOf, DEFINITIONS, type Definition, eventTypeOf } from './src/definitions';

const TYPES = { text: 'string', flag: 'boolean', number: 'number' };

function declare(tagName: string, { description, props, events }: Definition) {
  const fields = Object.entries(props).map(([name, { attribute, description }]) => ({
    name,
    description,
    type: attribute && { text: TYPES[attribute] },
    attribute: attribute && attributeOf(name),
  }));
  return {
    kind: 'class',
    name: tagName.replace(/(?:^|-)(\w)/g, (_, letter: string) => letter.toUpperCase()),
    customElement: true,
    tagName,
    description,
    members: fields.map((field) => ({ kind: 'field', ...field })),
    attributes: fields.flatMap(({ name, attribute, ...field }) =>
      attribute ? { ...field, name: attribute, fieldName: name } : [],
    ),
    events: Object.entries(events).map(([name, { description }]) => ({
      name: eventTypeOf(name),
      description,
      type: { text: 'CustomEvent' },
    })),
  };
}

const declarations = Object.entries(DEFINITIONS).map(([tag, element]) => declare(tag, element));

export const manifest = {
  schemaVersion: '1.0.0',
  modules: [
    {
      kind: 'javascript-module',
      path: 'dist/elements.js',
      declarations,
      exports: declarations.map(({ name, tagName }) => ({
        kind: 'custom-element-definition',
        name: tagName,
        declaration: { name },
      })),
    },
  ],
};
