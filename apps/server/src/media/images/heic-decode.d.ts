// The package has no types of its own.
declare module 'heic-decode' {
  /** The first picture, upright, as RGBA in the file's own colours. */
  export default function decode(input: {
    buffer: Uint8Array;
  }): Promise<{ width: number; height: number; data: Uint8ClampedArray }>;
}
