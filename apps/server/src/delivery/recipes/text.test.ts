import { runInNewContext } from 'node:vm';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { beforeAll, describe, expect, test } from 'vitest';
import { serverForTests } from '../../../../../testing/server';
import { watchReads } from '../testing/blob-reads';
import { get, ownerWith } from '../testing/requests';

const server = serverForTests();
const brotli = { 'accept-encoding': 'gzip, deflate, br' };
const SCRIPT = `// Greets.\nfunction greet(someone) {\n  return 'Hej då, ' + someone;\n}\n`;
let owner: Awaited<ReturnType<typeof ownerWith>>;

beforeAll(async () => {
  owner = await ownerWith(server, { minify: true });
});

describe('compression', () => {
  const TEXT = 'A line of text.\n'.repeat(200);
  const decoders = { br: brotliDecompressSync, gzip: gunzipSync, undefined: (bytes) => bytes };

  test.each([
    ['gzip, deflate, br', 'br'],
    ['gzip', 'gzip'],
    ['br;q=0.5, GZIP', 'gzip'],
    ['br;q=0, *', 'gzip'],
    ['gzip;q=0', undefined],
    ['deflate', undefined],
  ])('answers Accept-Encoding: %s with %s', async (accepted, encoding) => {
    const { url } = await owner.upload('/a.txt', TEXT);
    const { headers, bytes } = await get(url, { 'accept-encoding': accepted });
    expect([headers['content-encoding'], headers.vary]).toEqual([encoding, 'Accept-Encoding']);
    expect(String(decoders[encoding](bytes))).toBe(TEXT);
  });

  test('is done once, under an ETag of its own, and HEAD tells the same', async () => {
    const { url, etag } = await owner.upload('/a.json', TEXT);
    const reads = watchReads(server);
    const [first, second] = [await get(url, brotli), await get(url, brotli, 'HEAD')];
    expect(reads).toHaveBeenCalledOnce();
    expect(first.headers.etag).not.toBe(`"${etag}"`);
    expect(second.headers).toEqual({
      ...first.headers,
      date: expect.any(String),
      'x-cache': 'HIT',
    });
  });

  test('leaves ranges, downloads and packed formats alone', async () => {
    const [text, archive] = [
      await owner.upload('/a.txt', TEXT),
      await owner.upload('/a.zip', TEXT),
    ];
    expect((await get(text.url, { ...brotli, range: 'bytes=2-5' })).text).toBe('line');
    expect((await get(`${text.url}&download`, brotli)).text).toBe(TEXT);
    expect((await get(archive.url, brotli)).text).toBe(TEXT);
  });
});

describe('minifying On Fly', () => {
  test("shrinks a script, and keeps its globals' names", async () => {
    const { url } = await owner.upload('/a.js', SCRIPT.repeat(3));
    const { text } = await get(url);
    expect(text).not.toContain('someone');
    expect(runInNewContext(`${text}; greet('Ada')`)).toBe('Hej då, Ada');
    expect(String(brotliDecompressSync((await get(url, brotli)).bytes))).toBe(text);
    expect((await get(`${url}&download`)).text).toBe(SCRIPT.repeat(3));
  });

  test('shrinks a stylesheet from Windows, until it is turned off', async () => {
    const { upload, save } = await ownerWith(server, { minify: true });
    const source = '\uFEFFa::after {\r\n  content: "→";\r\n}\r\n';
    const { url } = await upload('/a.css', source);
    const { text, type, headers } = await get(url);
    expect([text, type]).toEqual(['a:after{content:"→"}', 'text/css; charset=utf-8']);
    await save({ minify: false });
    expect((await get(url, { 'if-none-match': headers.etag })).text).toBe(source);
  });

  test.each([
    ['what is named as minified', '/a.min.js', Buffer.from(SCRIPT)],
    ['a syntax error', '/a.js', Buffer.from(`${SCRIPT} let = = 1`)],
    ['invalid CSS', '/a.css', Buffer.from('a {  }\n..b {  }')],
    ['Windows-1252', '/a.js', Buffer.from(SCRIPT, 'latin1')],
    ['UTF-16', '/a.css', Buffer.from('a {  color: red  }', 'utf16le')],
  ])('serves %s as stored', async (_, path, bytes) => {
    expect((await get((await owner.upload(path, bytes)).url)).bytes).toEqual(bytes);
  });

  test.each([
    '.nav{backdrop-filter:blur(8px);-webkit-backdrop-filter:blur(8px)}',
    '.card{transform:translateY(10px);scale:1.5}.card.flat{scale:1}',
    'main{height:100vh;height:100dvh}',
    'a{top:0}/*! licence */b{top:1px}',
    'a{*zoom:1}',
  ])('drops nothing but white space from %s', async (css) => {
    const { url } = await owner.upload('/a.css', css.replaceAll('}', '     }     '));
    expect((await get(url)).text).toBe(css);
  });
});

describe('the charset', () => {
  const LINE = 'Smörgås för 5 kr\n';
  const ASCII = 'x'.repeat(4_300_000);

  test.each([
    ['UTF-8', Buffer.from(LINE.repeat(20)), '; charset=utf-8'],
    ['Windows-1252', Buffer.from(LINE.repeat(20), 'latin1'), ''],
    ['UTF-16', Buffer.from(`\uFEFF${LINE.repeat(20)}`, 'utf16le'), ''],
    ['UTF-16 without a mark', Buffer.from('Plain '.repeat(30), 'utf16le'), ''],
    ['long UTF-8', Buffer.from('語'.repeat(1_500_000)), '; charset=utf-8'],
    ['long UTF-8 that starts as ASCII', Buffer.from(ASCII + LINE), '; charset=utf-8'],
    ['long Windows-1252 that starts as ASCII', Buffer.from(ASCII + LINE, 'latin1'), ''],
  ])('of %s is told truly, and no byte changes', async (_, bytes, label) => {
    const { url } = await owner.upload('/a.txt', bytes);
    const [plain, compressed] = [await get(url), await get(url, brotli)];
    expect([plain.type, compressed.type]).toEqual([`text/plain${label}`, `text/plain${label}`]);
    expect(plain.bytes.equals(bytes)).toBe(true);
    expect(brotliDecompressSync(compressed.bytes).equals(bytes)).toBe(true);
  });
});
