import sharp from 'sharp';

/** A generated photograph, as a JPEG: a gradient with a disc in it. */
export function photo({ width = 800, height = 600, orientation = 1 } = {}) {
  const picture = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    <linearGradient id="sky" x2="0" y2="1"><stop stop-color="#27f"/><stop offset="1" stop-color="#fb7"/></linearGradient>
    <rect width="100%" height="100%" fill="url(#sky)"/><circle cx="30%" cy="60%" r="15%" fill="#ffe"/>
  </svg>`;
  return sharp(Buffer.from(picture)).withMetadata({ orientation }).jpeg({ quality: 92 }).toBuffer();
}

/** The format and size of the image in a response. */
export async function imageIn(response) {
  return sharp(Buffer.from(await response.arrayBuffer())).metadata();
}
