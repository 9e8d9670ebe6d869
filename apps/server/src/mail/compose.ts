import type { Mail } from './mailer';
import type { Wording } from './wording';

interface Message {
  to: string;
  subject: string;
  lead: string;
  /** The one thing that the reader is to use. */
  action: { code: string } | { label: string; url: string };
  footnote: string;
}

const FONT = 'font-family:system-ui,-apple-system,Segoe UI,sans-serif';

/** Lays a message out as text and as HTML. Mail programs ignore stylesheets, so styles are inline. */
export function composeMail(
  { language, direction }: Wording,
  { to, subject, lead, action, footnote }: Message,
): Mail {
  const actionHtml =
    'code' in action
      ? `<strong style="font-size:28px;letter-spacing:4px">${escapeHtml(action.code)}</strong>`
      : `<a href="${escapeHtml(action.url)}" style="display:inline-block;padding:10px 16px;border-radius:6px;background:rgb(79,70,229);color:white;text-decoration:none">${escapeHtml(action.label)}</a>`;

  return {
    to,
    subject,
    text: [lead, 'code' in action ? action.code : action.url, footnote].join('\n\n'),
    html: `<!doctype html>
<html lang="${language}" dir="${direction}">
<body style="margin:0 auto;padding:32px;max-width:480px;line-height:1.5;${FONT}">
<p style="font-size:18px;font-weight:600">Stowage</p>
<p>${escapeHtml(lead)}</p>
<p style="margin:24px 0">${actionHtml}</p>
<p style="font-size:13px;color:dimgray">${escapeHtml(footnote)}</p>
</body>
</html>`,
  };
}

function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
