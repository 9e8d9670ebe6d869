import { readFileSync } from 'node:fs';
import { REASONS } from '@stowage/api-client/rules';
import { LANGUAGES, matchLanguage, translateWith } from '@stowage/react-core/languages';
import { expect, test } from 'vitest';
import { WIDGET_CATALOGUES } from '../../../testing/catalogues';
import { STATUS_OF_CODE } from '../../server/src/base/errors';
import { english } from './messages';
import { english as visit } from './visit/messages';

/** A language's files, each with its English. */
const filesOf = (tag) => [
  ...Object.entries(WIDGET_CATALOGUES).map(([name, catalogue]) => [
    `packages/react-core/src/packs/${tag}/${name}.json`,
    catalogue,
  ]),
  [`apps/console/src/packs/${tag}.json`, { console: english, visit }],
];

const flatten = (strings, prefix = '') =>
  Object.entries(strings).flatMap(([key, value]) =>
    typeof value === 'object' ? flatten(value, `${prefix}${key}.`) : [[prefix + key, value]],
  );

/** What is wrong with one string of a pack. */
function faultOf(text, original, translated) {
  if (typeof original === 'string')
    return /{\w+[,}]/.test(text) && 'has a placeholder, and takes none';
  const used = new Set(Array.from(text.matchAll(/{\s*(?:has)?(\w+)\s*[,}]/g), ([, name]) => name));
  const taken = Array.from({ length: original.length }, (_, at) => String(at));
  if (taken.some((name) => !used.has(name))) return 'leaves out an argument';
  if ([...used].some((name) => /^\d$/.test(name) && !taken.includes(name))) return 'has too many';
  try {
    for (const count of [0, 1, 2, 3, 11, 100]) translated(count, count, count);
    return false;
  } catch (error) {
    return error.message;
  }
}

test.each(Object.keys(LANGUAGES).slice(1))('%s has every string, with its placeholders', (tag) => {
  for (const [file, catalogues] of filesOf(tag)) {
    const pack = JSON.parse(readFileSync(file, 'utf8'));
    const [texts, originals, translated] = [
      pack,
      catalogues,
      translateWith(pack, catalogues, tag),
    ].map((strings) => new Map(flatten(strings)));
    expect({
      missing: [...originals.keys()].filter((key) => !texts.get(key)),
      unknown: [...texts.keys()].filter((key) => !originals.has(key)),
      wrong: [...texts].flatMap(([key, text]) => {
        const fault = originals.has(key) && faultOf(text, originals.get(key), translated.get(key));
        return fault ? `${key} ${fault}` : [];
      }),
    }).toEqual({ missing: [], unknown: [], wrong: [] });
  }
});

test('every refusal that a person can meet has words', () => {
  // A reason words these, wherever a widget's input is at fault.
  const withReason = [
    'invalid_input',
    'invalid_path',
    'too_large',
    'quota_exceeded',
    'type_not_allowed',
  ];
  const forDevelopers = [
    ...['no_workspace', 'minify_failed', 'foreign_origin', 'method_not_allowed', 'root_is_public'],
    ...[
      'offset_mismatch',
      'unsupported_version',
      'range_not_satisfiable',
      'idempotency_key_reused',
    ],
  ];
  const worded = [...Object.keys(WIDGET_CATALOGUES.core.refusals), ...withReason, ...forDevelopers];
  expect(worded).toEqual(expect.arrayContaining([...Object.keys(STATUS_OF_CODE), ...REASONS]));
});

test('plurals and lists follow the language, and a name stays text', () => {
  const original = { files: () => '', types: () => '' };
  const pack = { files: '{0, plural, one {# Datei} other {# Dateien}} in {1}', types: 'Nur {0}' };
  const { files, types } = translateWith(pack, original, 'de');
  expect([files(1, '<b>{0}'), files(1200, 'a'), types(['pdf', 'png'])]).toEqual([
    '1 Datei in <b>{0}',
    '1.200 Dateien in a',
    'Nur pdf und png',
  ]);
});

test.each([
  [['de-AT'], 'de'],
  [['pt-PT'], 'pt-BR'],
  [['zh-CN'], 'zh-Hans'],
  [['C', 'pt_BR'], 'pt-BR'],
  [['zh-TW', 'ja'], 'ja'],
  [['nl', 'en', 'de'], 'en'],
])('%j is served by %s', (wanted, tag) => expect(matchLanguage(wanted)).toBe(tag));
