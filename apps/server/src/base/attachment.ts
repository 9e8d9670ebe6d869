import { encodePath } from '@stowage/api-client/rules';

/**
 * RFC 6266: the exact name, and an ASCII one for clients that can't read it. The content-disposition
 * package that runs on Node 20 cuts a name at its last backslash, which a name here may hold, and
 * sends "å" as a raw Latin-1 byte with no exact name beside it.
 */
export function attachment(name: string): string {
  const plain = name.replace(/[^ -~]|["%\\]/gu, '_');
  const exact = plain === name ? '' : `; filename*=UTF-8''${encodePath(name).slice(1)}`;
  return `attachment; filename="${plain}"${exact}`;
}
