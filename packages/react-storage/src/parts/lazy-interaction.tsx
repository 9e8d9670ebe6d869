// `Root` alone asks for the code, so that one notice tells of a failure, and one retry mends it.
import { lazyPart } from '@stowage/react-core';
import type { ComponentProps, ComponentType } from 'react';
import { useBrowser } from '../context/store-context';

type Parts = typeof import('./interaction');

/** Two frames, in milliseconds. Fetching sooner would delay the frame that shows the rows. */
const PAINT_TIME = 33;

let parts: Parts;

export const RootInteraction = /* @__PURE__ */ lazyPart(async () => {
  await new Promise((resolve) => setTimeout(resolve, PAINT_TIME));
  parts = await import('./interaction');
  return { default: parts.RootInteraction };
});

function part<Name extends keyof Parts>(name: Name) {
  type Props = ComponentProps<Parts[Name]> & object;
  return (props: Props) => {
    const Part =
      useBrowser((state) => state.isInteractive) && (parts[name] as ComponentType<Props>);
    return Part && <Part {...props} />;
  };
}

export const ColumnResizer = /* @__PURE__ */ part('ColumnResizer');
export const DetailsBox = /* @__PURE__ */ part('DetailsBox');
export const ListInteraction = /* @__PURE__ */ part('ListInteraction');
export const UploadWatch = /* @__PURE__ */ part('UploadWatch');
