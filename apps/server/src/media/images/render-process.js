// Draws one HEIC or one page of a PDF, in a process of its own, which takes a crash and all its memory
// with it. This file is JavaScript because it starts without the loader that runs TypeScript in
// development and in tests.
import sharp from 'sharp';

/** @import { Size } from './geometry' */
/** @import { Job, Outcome } from './render' */

/** A page has no pixels of its own. Unless a size is asked for, it is drawn at 144 to the inch. */
const PAGE_SCALE = 2;

/**
 * By how much to scale a picture so that it just fills the box, and has no more pixels than it may.
 * @param {Size} size
 * @param {Job} job
 * @param {number} usual
 */
function scaleFor({ width, height }, { box, maxPixels }, usual) {
  const wanted = [(box.width ?? 0) / width, (box.height ?? 0) / height].filter(Boolean);
  const choose = box.fit === 'cover' || box.fit === 'fill' ? Math.max : Math.min;
  const scale = wanted.length > 0 ? choose(...wanted) : usual;
  return Math.min(scale, Math.sqrt(maxPixels / (width * height)));
}

/**
 * @param {Size} size
 * @param {number} scale
 */
function scaled({ width, height }, scale) {
  const side = (/** @type {number} */ length) => Math.max(1, Math.round(length * scale));
  return { width: side(width), height: side(height) };
}

/** @param {Job} job */
async function drawHeic(job) {
  const { default: decode } = await import('heic-decode').catch(() => {
    throw new Error('this server was installed without its optional package heic-decode.');
  });
  const { data, ...size } = await decode({ buffer: job.bytes });
  const image = sharp(data, { raw: { ...size, channels: 4 } });
  return image.resize({ ...scaled(size, Math.min(1, scaleFor(size, job, 1))), fit: 'fill' });
}

/**
 * @param {Job} job
 * @param {number} number
 */
async function drawPage(job, number) {
  const { PDFiumLibrary } = await import('@hyzyla/pdfium');
  const document = await (await PDFiumLibrary.init()).loadDocument(job.bytes);
  const count = document.getPageCount();
  if (number > count) throw new Error(`the PDF has ${count} ${count === 1 ? 'page' : 'pages'}.`);
  document.initializeFormFields();

  const page = document.getPage(number - 1);
  const { originalWidth, originalHeight } = page.getOriginalSize();
  const points = { width: originalWidth, height: originalHeight };
  const size = scaled(points, scaleFor(points, job, PAGE_SCALE));
  const { data, width, height } = await page.render({
    ...size,
    render: 'bitmap',
    renderFormFields: true,
  });
  return sharp(data, { raw: { width, height, channels: 4 } });
}

/**
 * @param {Job} job
 * @returns {Promise<Outcome>}
 */
async function draw(job) {
  try {
    const image = await (job.page ? drawPage(job, job.page) : drawHeic(job));
    if (!job.hasAlpha) image.removeAlpha();
    return { png: await image.png({ compressionLevel: 0 }).toBuffer() };
  } catch (error) {
    return { problem: /** @type {Error} */ (error).message };
  }
}

process.once('message', async (/** @type {Job} */ job) => process.send?.(await draw(job)));
