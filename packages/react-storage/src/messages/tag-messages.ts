import type { Language } from '@stowage/react-core';

/** Tags, and the filters. */
export const tagMessages = ({ number }: Language) => ({
  addTag: 'Add a tag',
  addTags: 'Add tags',
  addTagsHint: 'Put a comma between two tags.',
  removeTag: (tag: string) => `Remove ${tag}`,
  findTag: (tag: string) => `Show everything tagged ${tag}`,
  tagTooLong: (limit: number) => `A tag can have ${number(limit)} characters at most.`,
  tagsOf: (subject: string) => `Tags of ${subject}`,
  tagOnSome: (tag: string, count: number, total: number) =>
    `${tag} (${number(count)} of ${number(total)})`,
  tagsOfLoadedRows: 'These are the tags of the first rows. A change applies to all of them.',
  saveTags: 'Save',
  tagsSaved: (subject: string) => `Changed the tags of ${subject}`,
  tagsFailed: 'Failed to change the tags',

  filters: 'Filters',
  filterByTag: 'Filter by tag',
  filterByType: 'Type',
  filterByStatus: 'Status',
  anyType: 'Any type',
  anyStatus: 'Any status',
  typeImages: 'Images',
  typeVideos: 'Videos',
  typeAudio: 'Audio',
  typePdfs: 'PDFs',
  typeDocuments: 'Documents',
  typeSheets: 'Spreadsheets',
  typeArchives: 'Archives',
  clearFilters: 'Clear filters',
  noneFilteredHint: 'Nothing below this folder passes these filters.',
});
