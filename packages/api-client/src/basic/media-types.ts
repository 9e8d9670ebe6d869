/** The types that decide how a file is previewed or picked. A whole table would weigh 4 kB. */
const SUBTYPES = {
  image: 'jpg:jpeg jpeg png gif webp avif tiff svg:svg+xml',
  video: 'mp4 webm mov:quicktime',
  audio: 'mp3:mpeg wav flac ogg',
  text: 'txt:plain css html csv js:javascript md:markdown',
  application: 'pdf json xml zip',
};

const BY_EXTENSION = new Map(
  Object.entries(SUBTYPES).flatMap(([type, list]) =>
    list.split(' ').map((item) => {
      const [extension, subtype = extension] = item.split(':');
      return [extension, `${type}/${subtype}`];
    }),
  ),
);

/** A basic server does not say what type a file is. */
export function guessMediaType(name: string): string {
  return BY_EXTENSION.get(name.split('.').at(-1)?.toLowerCase()) ?? 'application/octet-stream';
}
