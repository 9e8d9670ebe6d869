const SERVER = '^apps/server/src/';
const STORAGE = '^packages/react-storage/src/';

/** Folders from the top. Each imports only from the lines below its own. */
const SERVER_LAYERS = [
  ['ops'],
  ['app'],
  ['features', 'delivery'],
  ['tree'],
  ['media'],
  ['http'],
  ['blobs', 'mail'],
  ['jobs'],
  ['db'],
  ['base'],
];

const STORAGE_LAYERS = [
  ['widgets', 'field'],
  ['parts'],
  ['details'],
  ['actions'],
  ['columns', 'viewer', 'shares'],
  ['previews'],
  ['editor', 'downloads', 'context'],
  ['uploads'],
  ['ui'],
  ['tables', 'queries'],
  ['model', 'messages'],
];

const inFolders = (folders, root = SERVER) => `${root}(${folders.join('|')})/`;

const layerRules = (layers, root) =>
  layers.flatMap((layer, index) =>
    layer.map((folder) => ({
      name: `${folder}-imports-downwards`,
      from: { path: inFolders([folder], root) },
      to: {
        path: inFolders(layers.slice(0, index + 1).flat(), root),
        pathNot: inFolders([folder], root),
      },
    })),
  );

const serverRules = [
  ...layerRules(SERVER_LAYERS, SERVER),
  {
    name: 'every-server-file-is-in-a-layer',
    from: {},
    to: {
      path: SERVER,
      // `locations.ts` must stand at the top, and `files/nodes.ts` has a rule of its own.
      pathNot: [inFolders(SERVER_LAYERS.flat()), `${SERVER}(locations|files/nodes)\\.ts$`],
    },
  },
  {
    name: 'only-migration-008-imports-its-keys',
    from: { pathNot: `${SERVER}db/migrations/008-` },
    to: { path: inFolders(['files']) },
  },
  {
    name: 'only-client-commands-import-the-client',
    from: { path: SERVER, pathNot: inFolders(['ops/client']) },
    to: { path: '^packages/', pathNot: '^packages/api-client/src/rules\\.ts$' },
  },
  {
    name: 'client-commands-load-no-server',
    from: { path: inFolders(['ops/client']) },
    to: { path: SERVER, pathNot: [inFolders(['ops/client', 'base']), '/commands/terminal\\.ts$'] },
  },
  {
    name: 'tree-and-media-know-no-http',
    from: { path: inFolders(['tree', 'media']) },
    to: { path: inFolders(['http']) },
  },
  {
    name: 'media-is-bytes-to-bytes',
    from: { path: inFolders(['media']) },
    to: { path: inFolders(['blobs', 'mail', 'jobs', 'db']) },
  },
];

/** What each project may import of the others. */
const DEPENDENCIES = {
  'packages/api-client': [],
  'packages/react-[^/]+': ['^packages/(api-client|react-core)/'],
  'packages/elements': ['^packages/', '^@stowage/.+\\.css\\?inline$'],
  'apps/console': ['^packages/'],
  'apps/server': ['^packages/api-client/'],
};

/** A name of ours stays unresolved where the package is not a dependency, or does not export it. */
const OURS = '^(apps/|packages/|@stowage/)';

const packageRules = [
  ...layerRules(STORAGE_LAYERS, STORAGE),
  {
    name: 'the-store-runs-without-react',
    from: { path: inFolders(['model'], STORAGE) },
    to: { path: '(^|node_modules/)react(-dom)?(/|$)|^packages/react-core/' },
  },
  ...Object.entries(DEPENDENCIES).map(([project, allowed]) => ({
    name: 'packages-import-one-way',
    from: { path: `^(${project})/` },
    to: { path: OURS, pathNot: ['^$1/', ...allowed] },
  })),
  {
    name: 'another-package-is-imported-by-its-name',
    from: { path: '^((?:apps|packages)/[^/]+)/' },
    to: { dependencyTypes: ['local'], path: OURS, pathNot: '^$1/' },
  },
  {
    name: 'api-client-runs-without-react',
    from: { path: '^packages/api-client/' },
    to: { path: '(^|node_modules/)react(-dom)?(/|$)' },
  },
  {
    name: 'no-browser-sees-the-node-entry',
    from: { path: '^(packages/|apps/console/)', pathNot: '^packages/api-client/src/node[./]' },
    to: { path: '^packages/api-client/src/node[./]' },
  },
  {
    // The server imports them, and the wire's types are generated from the server.
    name: 'rules-import-only-rules',
    from: { path: '^packages/api-client/src/rules[./]' },
    to: { path: '^packages/', pathNot: '^packages/api-client/src/rules/' },
  },
];

const cycleRules = [
  {
    name: 'no-cycle-of-files',
    from: {},
    to: { circular: true },
  },
  {
    name: 'no-cycle-of-folders',
    scope: 'folder',
    from: { path: '^(apps|packages)/[^/]+/src/' },
    to: { circular: true },
  },
];

/** @type {import('dependency-cruiser').IConfiguration} */
export default {
  forbidden: [...serverRules, ...packageRules, ...cycleRules].map((rule) => ({
    ...rule,
    severity: 'error',
  })),
  options: {
    doNotFollow: 'node_modules',
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['@stowage/source', 'import', 'default'],
    },
    exclude: ['\\.test\\.', '\\.stories\\.', '/testing/'],
    // Imports of types count too.
    tsPreCompilationDeps: true,
  },
};
