import sharp, { type Sharp } from 'sharp';

/** A landscape of gradients, different for each hue. */
function picture(hue: number): Sharp {
  const hill = (top: number, lightness: number) =>
    `<path d="M0 ${top} Q ${300 + 3 * hue} ${top - 260} 1000 ${top + 20} T 1920 ${top - 80} V1280 H0Z" fill="hsl(${hue + 20}, 45%, ${lightness}%)"/>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="1920" height="1280">
    <linearGradient id="sky" x2="0" y2="1">
      <stop stop-color="hsl(${hue}, 70%, 55%)"/><stop offset=".7" stop-color="hsl(${hue + 70}, 90%, 82%)"/>
    </linearGradient>
    <rect width="1920" height="1280" fill="url(#sky)"/>
    <circle cx="${400 + 3 * hue}" cy="480" r="130" fill="#fffbe8"/>
    ${hill(820, 46)}${hill(980, 32)}${hill(1140, 20)}
  </svg>`;
  return sharp(Buffer.from(svg));
}

const PAGE = `<!doctype html>
<html lang="en">
  <title>Sample site</title>
  <link rel="stylesheet" href="site.css">
  <h1>Served by Stowage</h1>
  <img src="../Photos/dawn.jpg?w=960" alt="Hills at dawn">
  <script src="site.js"></script>
</html>
`;

const STYLES = `body {
  max-width: 60rem;
  margin: 4rem auto;
  font-family: system-ui, sans-serif;
}

img {
  width: 100%;
  border-radius: 12px;
}
`;

const SCRIPT = `function greet(name) {
  console.log(\`Hello, \${name}\`);
}

greet('Stowage');
`;

const LOGO = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">
  <circle cx="32" cy="32" r="28" fill="#4f46e5"/>
  <path d="M18 42 32 18l14 24Z" fill="#fff"/>
</svg>
`;

/** The demo's files, in the order to upload them. A path that comes twice gets two versions. */
export async function sampleFiles(): Promise<[path: string, content: Buffer | string][]> {
  const hues = { dawn: 320, harbour: 200, meadow: 100, dunes: 10, dusk: 255, glacier: 170 };
  const photos = Object.entries(hues).map(
    async ([name, hue]): Promise<[string, Buffer]> => [
      `/Photos/${name}.jpg`,
      await picture(hue).jpeg({ quality: 95 }).toBuffer(),
    ],
  );
  return [
    ...(await Promise.all(photos)),
    ['/hero.png', await picture(230).png().toBuffer()],
    ['/logo.svg', LOGO],
    ['/Website/index.html', PAGE],
    ['/Website/site.css', STYLES.replace('60rem', '40rem')],
    ['/Website/site.css', STYLES],
    ['/Website/site.js', SCRIPT],
    ['/Contracts/terms.txt', 'This folder is private, so only a signed URL serves this file.\n'],
    ['/prices.csv', 'plan,price\nStarter,9\nTeam,29\n'],
    ['/README.md', '# Sample files\n\nThe demo generated everything in this workspace.\n'],
  ];
}
