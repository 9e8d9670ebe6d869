import type { Options } from 'tsup';

type Plugin = NonNullable<Options['plugins']>[number];

const BARREL_IMPORT = /^import \{([^}]+)\} from "lucide-react";$/gm;

/**
 * Imports each icon from its own entry. Through lucide's barrel, a host that bundles with esbuild
 * gets every lazy part's icons in its first paint. Those entries are ESM, so CJS keeps the barrel.
 */
export const iconImports: Plugin = {
  name: 'icon-imports',
  renderChunk(code) {
    if (this.format !== 'esm') return;
    return {
      code: code.replace(BARREL_IMPORT, (_, names: string) =>
        names.split(',').map(importOf).join('\n'),
      ),
    };
  },
};

/** @param specifier As in an import: `Trash2`, or `Trash2 as Bin`. */
function importOf(specifier: string): string {
  const [name = '', local = name] = specifier.trim().split(' as ');
  const entry = name.replace(/(?<=.)([A-Z]|(?<!\d)\d)/g, '-$1').toLowerCase();
  return `import ${local} from "lucide-react/icons/${entry}";`;
}
