const TEXT = /^text\/|[/+](json5?|xml|javascript|yaml|toml|sql|x-sh)$/;

/** Binary formats that have no compression of their own. */
const LOOSELY_PACKED = /^(application\/wasm|font\/(ttf|otf))$/;

export function isText(contentType: string): boolean {
  return TEXT.test(contentType);
}

export function isCompressible(contentType: string): boolean {
  return isText(contentType) || LOOSELY_PACKED.test(contentType);
}

/** An SVG that is stored compressed. Browsers show it only when told so. */
export function isGzipped(name: string): boolean {
  return /\.svgz$/i.test(name);
}
