/** A PDF with a page of 200 by 100 points for each of these streams of drawing commands. */
export function pdfOf(streams, { page = '', trailer = '' } = {}) {
  const pageIds = streams.map((_, index) => 3 + 2 * index);
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    `<< /Type /Pages /Count ${streams.length} /Kids [${pageIds.map((id) => `${id} 0 R`).join(' ')}] >>`,
    ...streams.flatMap((stream, index) => [
      `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 200 100] /Contents ${pageIds[index] + 1} 0 R ${page} >>`,
      `<< /Length ${stream.length} >>\nstream\n${stream}\nendstream`,
    ]),
  ];
  const body = objects.map((object, index) => `${index + 1} 0 obj\n${object}\nendobj\n`).join('');
  // Readers rebuild the table of offsets that is left out here.
  return Buffer.from(`%PDF-1.4\n${body}trailer\n<< /Root 1 0 R ${trailer} >>\n%%EOF\n`);
}

/** Fills the left half of a page. */
export const leftHalf = (rgb) => `${rgb} rg 0 0 100 100 re f`;

const digest = `<${'ab'.repeat(32)}>`;

/** For a PDF's trailer. No password opens it. */
export const LOCKED = `/ID [<00> <00>] /Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O ${digest} /U ${digest} >>`;
