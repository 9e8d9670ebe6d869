import type { Plugin } from 'esbuild';

const namespace = 'react';

/** What the packages use. A build fails on any other name, which must be in React 18 too. */
const REACT = `
  Component, createContext, createElement, forwardRef, Fragment, memo, useCallback, useContext,
  useEffect, useId, useImperativeHandle, useInsertionEffect, useLayoutEffect, useMemo, useReducer,
  useRef, useState, useSyncExternalStore
`;

/** Imports from React once. esbuild would repeat the import for each source file, under new names. */
export const oneReactImport: Plugin = {
  name: 'one-react-import',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^react(\/jsx-runtime)?$/ }, ({ path, importer, namespace: from }) => {
      const isOurs = from !== namespace && !importer.includes('node_modules');
      return isOurs ? { path, namespace } : { path, external: true };
    });
    onLoad({ filter: /./, namespace }, ({ path }) => ({
      contents: `export { ${path === 'react' ? REACT : 'Fragment, jsx, jsxs'} } from '${path}';`,
    }));
  },
};
