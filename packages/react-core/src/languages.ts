export { LANGUAGES, type LanguageTag, matchLanguage } from './messages/language-tags';
export { type Pack, translateWith } from './messages/pack';
