const SERVER = '^apps/server/src/';

/** The server's folders, from the top. Each imports only from the lines below its own. */
const LAYERS = [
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

const inFolders = (folders) => `${SERVER}(${folders.join('|')})/`;

const layerRules = LAYERS.flatMap((layer, index) =>
  layer.map((folder) => ({
    name: `${folder}-imports-downwards`,
    from: { path: inFolders([folder]) },
    to: { path: inFolders(LAYERS.slice(0, index + 1).flat()), pathNot: inFolders([folder]) },
  })),
);

const rules = [
  ...layerRules,
  {
    name: 'every-server-file-is-in-a-layer',
    from: {},
    to: {
      path: SERVER,
      // `locations.ts` must stand at the top, and `files/nodes.ts` has a rule of its own.
      pathNot: [inFolders(LAYERS.flat()), `${SERVER}(locations|files/nodes)\\.ts$`],
    },
  },
  {
    name: 'only-migration-008-imports-its-keys',
    from: { pathNot: `${SERVER}db/migrations/008-` },
    to: { path: inFolders(['files']) },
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
  { name: 'no-cycle-of-files', from: { path: SERVER }, to: { circular: true } },
  { name: 'no-cycle-of-folders', scope: 'folder', from: { path: SERVER }, to: { circular: true } },
];

/** @type {import('dependency-cruiser').IConfiguration} */
export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    includeOnly: '^(apps|packages)/[^/]+/src/',
    exclude: ['\\.test\\.', '\\.stories\\.', '/testing/'],
    // Imports of types count too.
    tsPreCompilationDeps: true,
  },
};
