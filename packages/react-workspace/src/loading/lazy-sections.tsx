import { lazyPart } from '@stowage/react-core';
import type { ComponentType } from 'react';
import { Card } from './card';
import { Placeholder } from './placeholder';

/** A widget's content, whose code loads on first use. */
export function lazySections<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
) {
  return lazyPart(load, {
    pending: (
      <Card>
        <Placeholder />
      </Card>
    ),
  });
}
