import { encodePath } from '@stowage/api-client/rules';

/** RFC 6266: the exact name, and a plain one for clients that can't read it. */
export function attachment(name: string): string {
  const plain = name.replace(/[^ -~]|["%\\]/gu, '_');
  const exact = plain === name ? '' : `; filename*=UTF-8''${encodePath(name).slice(1)}`;
  return `attachment; filename="${plain}"${exact}`;
}
