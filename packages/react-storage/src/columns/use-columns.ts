import { useFeature, useFormat } from '@stowage/react-core';
import { useMemo } from 'react';
import { useBrowser } from '../context/store-context';
import { useCan } from '../context/use-can';
import { useStorageMessages } from '../messages/storage-messages';
import { isDeep } from '../model/listing';
import type { FileColumn } from '../tables/file-column';
import { shape } from '../tables/shaping';
import { builtInColumns } from './built-in-columns';

/** The built-in columns as the host has shaped them, and as the user has hidden them. */
export function useColumns(): readonly FileColumn[] {
  const messages = useStorageMessages();
  const format = useFormat();
  const isBasic = useFeature('list') === false;
  const isWriter = useCan()('files:write');
  const { view, isSearch, layout, shaper } = useBrowser(
    ({ view, scope, columnLayout, options }) => ({
      view,
      isSearch: isDeep(scope),
      layout: columnLayout,
      shaper: options.columns,
    }),
  );

  return useMemo(() => {
    const builtIn = builtInColumns({ messages, format, view, isSearch, isBasic, isWriter });
    return shape('columns', builtIn, shaper).map((column) => ({
      ...column,
      hidden: layout[column.id]?.hidden ?? column.hidden,
    }));
  }, [messages, format, view, isSearch, isBasic, isWriter, layout, shaper]);
}
