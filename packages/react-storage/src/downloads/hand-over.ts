import type { CdnError, Failure, Result } from '@stowage/api-client';
import type { Cdn, Toasts } from '@stowage/react-core';
import { saveUrl } from '@stowage/react-core/browser';
import type { LazyMessages } from '../messages/lazy-messages';

/** Removing a frame ends its request, unless the reply has begun and so become a download. */
const FRAME_LIFETIME = 5 * 60_000;

interface Download {
  cdn: Cdn;
  messages: LazyMessages;
  toast: Toasts;
  /** Of the toast that tells of it. */
  id: string;
  name: string;
}

/**
 * Gives a link to the browser's own downloader, and never by a navigation of the page: that would
 * ask "Leave site?" during an upload, and put any error in the page's place.
 */
export async function handOver(
  { cdn, messages, toast, id, name }: Download,
  link: Result<string>,
): Promise<void> {
  const title = messages.downloadFailed(name);
  if (!link.ok) return toast.fail(title, link, id);
  const url = link.data;
  const refusal = await probe(url, messages.downloadUnavailable);
  if (!cdn.isSameIdentity()) {
    return void toast.show({ id, type: 'info', title: messages.downloadCancelled });
  }
  if (refusal) return toast.fail(title, refusal, id);

  toast.show({ id, type: 'info', title: messages.downloadHandedOver(name) });
  // A link's `download` attribute counts only on the page's own origin.
  if (new URL(url).origin === location.origin) return saveUrl(url);

  void loadInFrame(url).then((outcome) => {
    if (outcome === 'page') {
      toast.fail(title, failureOf(0, { message: messages.downloadUnavailable }), id);
    } else if (outcome === 'forbidden' && !openInTab(url)) {
      // A click lets a page open a tab for a few seconds only.
      const action = { label: messages.download, onClick: () => openInTab(url) };
      toast.show({ id, type: 'info', title: messages.downloadReady(name), action });
    }
  });
}

/** The downloader tells the page nothing, so the link is tried first, as far as its first byte. */
async function probe(url: string, otherwise: string): Promise<Failure | undefined> {
  try {
    const response = await fetch(url, { credentials: 'omit', headers: { range: 'bytes=0-0' } });
    if (response.ok) return void response.body?.cancel();
    const error = await response.json().catch(() => {});
    return failureOf(response.status, { message: otherwise, ...error });
  } catch {
    return failureOf(0, { code: 'network', message: otherwise });
  }
}

function failureOf(status: number, error: Partial<CdnError> & { message: string }): Failure {
  return { ok: false, status, error: { code: 'unexpected_response', ...error } };
}

/** A frame loads only what is no download. The page's security policy may forbid it altogether. */
function loadInFrame(url: string): Promise<'page' | 'forbidden' | 'download'> {
  return new Promise((resolve) => {
    const frame = Object.assign(document.createElement('iframe'), { src: url });
    frame.style.display = 'none';
    frame.setAttribute('sandbox', 'allow-downloads');
    const timer = setTimeout(() => end('download'), FRAME_LIFETIME);

    function onViolation({ blockedURI, disposition }: SecurityPolicyViolationEvent) {
      if (disposition === 'enforce' && url.startsWith(blockedURI)) end('forbidden');
    }
    function end(outcome: 'page' | 'forbidden' | 'download') {
      clearTimeout(timer);
      document.removeEventListener('securitypolicyviolation', onViolation);
      frame.remove();
      resolve(outcome);
    }
    // A forbidden frame loads too, and the two events come in no fixed order.
    frame.onload = () => setTimeout(end, 200, 'page');
    document.addEventListener('securitypolicyviolation', onViolation);
    document.body.append(frame);
  });
}

function openInTab(url: string): boolean {
  const tab = window.open(url);
  if (tab) tab.opener = null;
  return !!tab;
}
