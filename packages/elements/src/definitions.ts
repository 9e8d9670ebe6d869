// Each element's properties and events. Its attributes, its types and the manifest follow from these.
import type {
  CdnError,
  ConflictPolicy,
  Entry,
  FileEntry,
  ListFilters,
  ListQuery,
  Selection,
  TimeRange,
} from '@stowage/api-client';
import type { Action, Column, Content, Section, Shaper } from './shaping';

export interface Member<Value = unknown> {
  description: string;
  /** How its attribute is read, where it has one. */
  attribute?: 'text' | 'flag' | 'number';
  /** Only a type. */
  value?: Value;
}

export interface Definition {
  description: string;
  props: Record<string, Member>;
  /** By the name of the widget's callback, without its `on`. */
  events: Record<string, Member>;
}

const typed = <Value>(description: string): Member<Value> => ({ description });
const text = <Value = string>(description: string): Member<NoInfer<Value>> => ({
  description,
  attribute: 'text',
});
const flag = (description: string): Member<boolean> => ({ description, attribute: 'flag' });
const number = (description: string): Member<number> => ({ description, attribute: 'number' });

export const attributeOf = (prop: string) => prop.replace(/[A-Z]/g, '-$&').toLowerCase();

export const eventTypeOf = (event: string) => `stowage-${attributeOf(event)}`;

type Theme = 'light' | 'dark' | 'system';
type View = 'list' | 'grid';
type Sorting = Required<Pick<ListQuery, 'sort' | 'order'>>;
type ColumnLayout = Readonly<Record<string, { width?: number; hidden?: boolean }>>;
type Range = '1h' | '24h' | '3d' | '7d' | '30d' | TimeRange;
type FieldFile = Pick<FileEntry, 'id'> & Partial<FileEntry>;

const PROVIDER = {
  tokenUrl: text('Fetched with POST. It answers an embed token as text.'),
  getToken: typed<() => Promise<string>>('In place of `tokenUrl`. Another function starts afresh.'),
  token: text('One token that is never renewed, for trying things out.'),
  baseUrl: text("The server's origin. By default, the one that has served the script."),
  identity: text('Whose files these are. When it changes, the cache and the uploads are dropped.'),
  workspaceId: text('The workspace to use under a cookie.'),
  theme: text<Theme>('`light`, `dark` or `system`.'),
  appearance: typed<{ theme?: Theme; variables?: Record<string, string> }>(
    "The theme's variables.",
  ),
  language: text('The language of its words, such as `de`.'),
  locale: text('The BCP 47 tag for numbers and dates.'),
  messages: typed<object>("Replacements for the widgets' strings, by package."),
};

const FAILURES = { error: typed<CdnError>('A failure that the widget shows.') };

const BROWSING = {
  ...PROVIDER,
  path: text('The folder that is shown.'),
  defaultPath: text('The folder to start in.'),
  search: text('The text in the search box.'),
  view: text<View>('`list` or `grid`.'),
  defaultView: text<View>('The view to start with.'),
  sorting: typed<Sorting>('The order.'),
  filters: typed<ListFilters>('Lists what lies below the folder and passes these.'),
  columnLayout: typed<ColumnLayout>("The columns' widths, and which are hidden."),
  accept: text('The types that it takes, as on a file input.'),
  readOnly: flag('Hides every control that changes files.'),
  showQuota: flag('Shows how much of the quota is used.'),
  showTree: flag('Shows the folders as a tree beside the list.'),
  onConflict: typed<ConflictPolicy>("What to do when an upload's name is taken."),
  columns: typed<Shaper<Column>>('Takes the built-in columns, and returns those to show.'),
  actions: typed<Shaper<Action>>('Takes the built-in actions, and returns those to offer.'),
  icons: typed<Record<string, Content>>("Replaces icons, by an action's id or a kind of file."),
};

const BROWSING_EVENTS = {
  ...FAILURES,
  upload: typed<FileEntry>('An upload has finished.'),
  pathChange: typed<string>('The user has gone to another folder.'),
  searchChange: typed<string>('The user has typed in the search box.'),
  viewChange: typed<View>('The user has chosen the other view.'),
  sortingChange: typed<Sorting>('The user has chosen another order.'),
  filtersChange: typed<ListFilters>('The user has changed the filters.'),
  columnLayoutChange: typed<ColumnLayout>('The user has resized, hidden or shown a column.'),
};

export const DEFINITIONS = {
  'stowage-file-browser': {
    description: 'A file manager: folders, search, versions and trash.',
    props: {
      ...BROWSING,
      selection: typed<Selection>('The selected rows.'),
      isSelectable: typed<(entry: Entry) => boolean>('Which rows can be selected.'),
      openOnClick: flag('Opens a file with one click or tap.'),
      details: typed<Shaper<Section>>('Takes the sections of Details, and returns those to show.'),
    },
    events: {
      ...BROWSING_EVENTS,
      selectionChange: typed<Selection>('The user has selected other rows.'),
      open: typed<FileEntry>('The user opens a file. Prevent it to keep Details closed.'),
      action: typed<{ action: string; selection: Selection }>('The user has changed the files.'),
    },
  },
  'stowage-file-picker': {
    description: 'Lets the user choose stored files, or upload one to choose.',
    props: {
      ...BROWSING,
      multiple: flag('Allows several files.'),
      publish: flag('Makes the chosen files public.'),
      cancellable: flag('Adds a Cancel button.'),
    },
    events: {
      ...BROWSING_EVENTS,
      pick: typed<FileEntry[]>('The user has chosen these files.'),
      cancel: typed<null>('The user has pressed Cancel.'),
    },
  },
  'stowage-file-field': {
    description:
      'A form field that uploads files as they are chosen, and gives the form their ids.',
    props: {
      ...PROVIDER,
      name: text("The form gets each file's id under this name."),
      value: text<string | readonly string[]>(
        'The ids. As an attribute, with commas, those to start with.',
      ),
      label: text('Shown above the field.'),
      hint: text('A line under the field.'),
      error: text('A message of your own validation.'),
      folder: text("Where the files go, below the token's root."),
      accept: text('The types that it takes, as on a file input.'),
      multiple: flag('Takes several files.'),
      maxFiles: number('The most files that it takes.'),
      maxSize: number('The most bytes in one file.'),
      crop: typed<{ aspect: number }>('Has each photo cropped before it is sent.'),
      capture: text<'user' | 'environment'>('On a phone, opens this camera.'),
      required: flag('The form is invalid without a file.'),
      disabled: flag('Nothing can be changed, and the form gets no ids.'),
    },
    events: {
      ...FAILURES,
      change: typed<FieldFile[]>('A file has been uploaded, removed or moved.'),
    },
  },
  'stowage-traffic-dashboard': {
    description: 'Traffic as cards, a chart and a log.',
    props: {
      ...PROVIDER,
      range: text<Range>('The period that is shown.'),
      defaultRange: text<Range>('The period to start with.'),
    },
    events: { ...FAILURES, rangeChange: typed<Range>('The user has picked a period.') },
  },
  'stowage-member-table': {
    description: "A workspace's members and invitations.",
    props: PROVIDER,
    events: { ...FAILURES, leave: typed<null>('The signed-in user has left the workspace.') },
  },
  'stowage-workspace-settings': {
    description: "A workspace's settings, keys and webhooks.",
    props: PROVIDER,
    events: {
      ...FAILURES,
      dirtyChange: typed<boolean>('There are unsaved changes, or there are none any more.'),
      delete: typed<null>('The Owner has deleted the workspace.'),
    },
  },
} satisfies Record<string, Definition>;

export type Tag = keyof typeof DEFINITIONS;

type ValuesOf<Members> = {
  [Name in keyof Members]: Members[Name] extends Member<infer Value> ? Value : never;
};

/** An element's properties. */
export type PropsOf<Name extends Tag> = Partial<ValuesOf<(typeof DEFINITIONS)[Name]['props']>>;

/** The `detail` of each of its events. */
export type DetailsOf<Name extends Tag> = ValuesOf<(typeof DEFINITIONS)[Name]['events']>;

export type ProviderProps = Partial<ValuesOf<typeof PROVIDER>>;
