import { createHash } from 'node:crypto';
import type { Config } from '../base/config';

/** For every reply on the API's port. */
export function securityHeaders({ publicUrl }: Config): Record<string, string> {
  return {
    // The console's page has a policy of its own. Nothing else here is meant to be a page.
    'content-security-policy': "default-src 'none'; frame-ancestors 'none'",
    'x-content-type-options': 'nosniff',
    'x-frame-options': 'DENY',
    // An invitation's token is in its path.
    'referrer-policy': 'strict-origin',
    // Browsers honour these two under https alone.
    ...(publicUrl.startsWith('https:') && {
      'strict-transport-security': 'max-age=31536000',
      'cross-origin-opener-policy': 'same-origin',
    }),
  };
}

/** Lets the console's page run its own scripts and no others, and reach our two origins alone. */
export function consolePolicy({ cdnUrl }: Config, html: string): string {
  const delivery = sourceFor(new URL(cdnUrl));
  return [
    "default-src 'none'",
    `script-src ${["'self'", ...inlineScriptHashes(html)].join(' ')}`,
    // Monaco and sonner add style elements, and Monaco's lines carry style attributes.
    "style-src 'self' 'unsafe-inline'",
    "font-src 'self' data:",
    "worker-src 'self'",
    `connect-src 'self' ${delivery}`,
    `img-src 'self' data: blob: ${delivery}`,
    `media-src ${delivery}`,
    `frame-src ${delivery}`,
    "form-action 'self'",
    "base-uri 'none'",
    "frame-ancestors 'none'",
  ].join('; ');
}

/** A policy can't name an IPv6 address or a host with an underscore, so there any host must do. */
function sourceFor({ origin, hostname, protocol }: URL): string {
  return /^[a-z\d.-]+$/.test(hostname) ? origin : protocol;
}

function inlineScriptHashes(html: string): string[] {
  // Browsers hash a script after they have turned its line ends into LF.
  const scripts = html.replaceAll('\r\n', '\n').matchAll(/(?<=<script>).*?(?=<\/script>)/gs);
  return Array.from(
    scripts,
    ([script]) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`,
  );
}
