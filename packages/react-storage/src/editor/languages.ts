import { splitExtension } from '@stowage/api-client/rules';

/** Each language's name and extensions, in the picker's order. Plain text's name is a message. */
const LANGUAGES = {
  plaintext: ['', ''],
  javascript: ['JavaScript', 'js mjs cjs'],
  jsx: ['JSX', 'jsx'],
  python: ['Python', 'py pyw pyi'],
  html: ['HTML', 'html htm xhtml'],
  css: ['CSS', 'css'],
  java: ['Java', 'java'],
  c: ['C', 'c h'],
  cpp: ['C++', 'cpp cc cxx hpp hh hxx'],
  csharp: ['C#', 'cs csx'],
  go: ['Go', 'go'],
  rust: ['Rust', 'rs'],
  php: ['PHP', 'php php3 php4 php5 php7 phtml'],
  ruby: ['Ruby', 'rb rake gemspec'],
  swift: ['Swift', 'swift'],
  kotlin: ['Kotlin', 'kt kts'],
  scala: ['Scala', 'scala sc sbt'],
  sql: ['SQL', 'sql'],
  shell: ['Shell', 'sh bash zsh'],
  markdown: ['Markdown', 'md markdown'],
  json: ['JSON', 'json map webmanifest geojson'],
  xml: ['XML', 'xml svg xsd xsl rss atom plist'],
  yaml: ['YAML', 'yaml yml'],
} as const;

export type Language = keyof typeof LANGUAGES;

const IDS = Object.keys(LANGUAGES) as Language[];

export function languageOptions(plainText: string) {
  return IDS.map((value) => ({ value, label: LANGUAGES[value][0] || plainText }));
}

/** The language that a file's extension suggests. */
export function languageOf(name: string): Language {
  const extension = splitExtension(name)[1].slice(1).toLowerCase();
  return IDS.find((id) => LANGUAGES[id][1].split(' ').includes(extension)) ?? 'plaintext';
}

/** Monaco has no grammar for JSX apart from JavaScript's. */
export function grammarOf(language: Language): string {
  return language === 'jsx' ? 'javascript' : language;
}

/** The server's name for a language that it can minify. */
export function minifierOf(language: Language): 'js' | 'css' | undefined {
  if (language === 'javascript') return 'js';
  return language === 'css' ? 'css' : undefined;
}
