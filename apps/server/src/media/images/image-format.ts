export type ImageFormat = 'avif' | 'webp' | 'jpeg' | 'png' | 'gif' | 'tiff';

/** The modern image formats that a browser names in `Accept`. */
export type AcceptedFormats = '' | 'avif' | 'webp' | 'avif,webp';
