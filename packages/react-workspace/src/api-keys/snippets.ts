import type { Permission } from '@stowage/api-client';
import { curl, shellWord } from '../snippets/curl';

export type Language = 'curl' | 'Node.js' | 'React';

export interface SnippetKey {
  permissions: Permission[];
  /** Known only just after the key is made. */
  secret?: string;
}

const CUSTOMER_PERMISSIONS: Permission[] = ['files:read', 'files:write', 'files:delete'];

/** Code that puts a key to use, asking for no more than the key may give. */
export function snippetsFor(
  serverUrl: string,
  { permissions, secret }: SnippetKey,
): { language: Language; code: string }[] {
  const forFiles = CUSTOMER_PERMISSIONS.filter((permission) => permissions.includes(permission));
  const request =
    forFiles.length > 0
      ? { subject: 'customer-1', root: '/customers/customer-1', permissions: forFiles }
      : { subject: 'user-1', root: '/', permissions };

  const command = curl(
    `${serverUrl}/v1/embed/tokens`,
    `-H ${secret ? shellWord(`Authorization: Bearer ${secret}`) : '"Authorization: Bearer $STOWAGE_KEY"'}`,
    `-H 'Content-Type: application/json'`,
    `-d ${shellWord(JSON.stringify(request))}`,
  );

  const backend = `import { createCdnClient, unwrap } from "@stowage/api-client";

const stowage = createCdnClient({
  baseUrl: ${JSON.stringify(serverUrl)},
  apiKey: process.env.STOWAGE_KEY,
});

// Return this from /api/stowage-token, for whoever is signed in.
const { token } = await unwrap(stowage.tokens.create({
  subject: "${request.subject}",
  root: "${request.root}",
  permissions: ["${request.permissions.join('", "')}"],
}));`;

  const page = `import { CdnProvider, FileBrowser } from "@stowage/react-storage";
import "@stowage/react-storage/styles.css";

const baseUrl = ${JSON.stringify(serverUrl)};
const getToken = async () =>
  (await fetch("/api/stowage-token")).text();

export function Files() {
  return (
    <CdnProvider baseUrl={baseUrl} getToken={getToken}>
      <FileBrowser />
    </CdnProvider>
  );
}`;

  return [
    { language: 'curl', code: command },
    { language: 'Node.js', code: backend },
    ...(permissions.includes('files:read') ? [{ language: 'React' as const, code: page }] : []),
  ];
}
