import type { Monaco } from '@monaco-editor/react';

/** Light, then dark. Monaco's own themes have colours with less than 4.5:1 contrast. */
const COLORS = {
  text: ['#18181b', '#ededf0'],
  muted: ['#62626c', '#a1a1ab'],
  surface: ['#ffffff', '#17171a'],
  line: ['#18181b0a', '#ededf00d'],
  violet: ['#6d28d9', '#c4a7ff'],
  blue: ['#1d4ed8', '#8ab8ff'],
  green: ['#13753a', '#7fdca2'],
  amber: ['#9a4b00', '#f5b955'],
} as const;

const TOKENS = {
  text: [''],
  muted: ['comment'],
  violet: ['keyword', 'tag', 'metatag'],
  blue: ['type', 'attribute.name', 'string.key', 'variable', 'annotation'],
  green: ['string', 'attribute.value'],
  amber: ['number', 'regexp', 'constant'],
} as const;

export function themeName(scheme: 'light' | 'dark'): string {
  return `stowage-${scheme}`;
}

export function defineThemes(monaco: Monaco): void {
  for (const scheme of ['light', 'dark'] as const) {
    const color = (name: string) => COLORS[name as keyof typeof COLORS][scheme === 'light' ? 0 : 1];
    monaco.editor.defineTheme(themeName(scheme), {
      base: scheme === 'light' ? 'vs' : 'vs-dark',
      inherit: false,
      rules: Object.entries(TOKENS).flatMap(([name, tokens]) =>
        tokens.map((token) => ({ token, foreground: color(name) })),
      ),
      colors: {
        'editor.background': color('surface'),
        'editor.foreground': color('text'),
        'editor.lineHighlightBackground': color('line'),
        'editorLineNumber.foreground': color('muted'),
        'editorLineNumber.activeForeground': color('text'),
        'editorLineNumber.dimmedForeground': color('muted'),
        'editorBracketHighlight.foreground1': color('text'),
        'editorBracketHighlight.foreground2': color('violet'),
        'editorBracketHighlight.foreground3': color('blue'),
      },
    });
  }
}
