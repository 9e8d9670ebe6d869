import { readFile } from 'node:fs/promises';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Plugin } from 'esbuild';

const BARREL_IMPORT = /import \{([^}]+)\} from 'lucide-react'/;
const CREATE_ICON = fileURLToPath(new URL('create-icon.ts', import.meta.url));

interface IconData {
  name: string;
  node: [tag: string, attributes: Record<string, string>][];
}

/**
 * Bundles the drawings of the lucide icons that a package uses, without lucide's component. That
 * adds 2 kB to a first paint, and follows a host's `LucideProvider`. Its own props, such as `size`,
 * are not supported: the stylesheet sizes icons.
 */
export const bundledIcons: Plugin = {
  name: 'bundled-icons',
  setup({ initialOptions: { absWorkingDir = process.cwd() }, onResolve, onLoad }) {
    const namespace = 'icons';

    // A barrel for each importer. Through a common one, every lazy part's icons would load at once.
    onResolve({ filter: /^lucide-react$/ }, ({ importer }) => ({ path: importer, namespace }));
    onLoad({ filter: /./, namespace }, async ({ path }) => {
      const [, specifiers = ''] = BARREL_IMPORT.exec(await readFile(path, 'utf8')) ?? [];
      const names = specifiers.replace(/ as \w+/g, '').match(/\w+/g) ?? [];
      return { contents: names.map(exportOf).join('\n'), resolveDir: absWorkingDir };
    });

    onLoad({ filter: /lucide-react[\\/].*[\\/]icons[\\/]/ }, async ({ path }) => {
      const { __iconData: icon }: { __iconData?: IconData } = await import(
        pathToFileURL(path).href
      );
      // An icon's former name only re-exports it.
      if (!icon) return;
      const shapes = icon.node.map(([tag, { key: _, ...attributes }]) => [tag, attributes]);
      const contents = `
        import { createIcon } from ${JSON.stringify(CREATE_ICON)};
        export default /* @__PURE__ */ createIcon('${icon.name}', ${JSON.stringify(shapes)});
      `;
      return { contents };
    });
  },
};

function exportOf(name: string): string {
  const entry = name.replace(/(?<=.)([A-Z]|(?<!\d)\d)/g, '-$1').toLowerCase();
  return `export { default as ${name} } from 'lucide-react/icons/${entry}';`;
}
