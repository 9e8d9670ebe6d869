import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

const { CLAMD_CONF } = process.env;

/** Says what is wrong with a file, for its uploader to read, or gives undefined if nothing is. */
export async function findFault({ contentType }, bytes) {
  const virus = CLAMD_CONF && (await findVirus(bytes));
  if (virus) return `The virus scan refused it: ${virus}.`;
  // A stand-in for your own rules.
  const isCutShort = contentType === 'application/pdf' && !bytes.subarray(-1024).includes('%%EOF');
  if (isCutShort) return 'This PDF is incomplete. Export it again.';
}

/** Asks ClamAV's daemon. It throws if the scan fails, so that no file passes unscanned. */
async function findVirus(bytes) {
  const scan = promisify(execFile)('clamdscan', [
    `--config-file=${CLAMD_CONF}`,
    '--no-summary',
    '-',
  ]);
  // If it stops reading, its exit code tells why.
  scan.child.stdin.on('error', () => {}).end(bytes);
  try {
    await scan;
  } catch (error) {
    if (error.code !== 1) throw error;
    return /: (.+) FOUND/.exec(error.stdout)[1];
  }
}
