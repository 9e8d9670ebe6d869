/** The hidden names that are meant to be read: RFC 8615's folder, and the template of an `.env`. */
const ALLOWED_HIDDEN_NAMES = /^\.(well-known|env\.(example|sample|template))$/;

const SECRET =
  /^(id_(rsa|dsa|ecdsa|ed25519)(_sk)?|_netrc|credentials\.json|secrets\.(json|ya?ml|toml))$|\.(env|pem|p12|pfx|ppk|jks|keystore|kdbx|tfvars|tfstate(\.backup)?)$/i;

/** Keynote's documents end in `.key` too, so only the usual names of a private key count. */
const PRIVATE_KEY = /(^|[._-])(private|privkey|server|client|tls|ssl|master|ca|localhost)\.key$/i;

const VERSION_CONTROL = /^(CVS|_darcs|_FOSSIL_)$/;

/** What macOS, Windows and Office leave in folders. */
const SYSTEM_FILES =
  /^((eh)?thumbs\.db|desktop\.ini|__MACOSX|\$RECYCLE\.BIN|System Volume Information|Icon\r|~\$.+)$/i;

/**
 * Whether a file or folder of this name stays behind when the folder that holds it is uploaded:
 * secrets, version control and system litter. Most of those have hidden names, such as `.env` and
 * `.git`, and every new tool adds one, so hidden names count as a rule.
 */
export function isLeftOut(name: string): boolean {
  if (name.startsWith('.')) return !ALLOWED_HIDDEN_NAMES.test(name);
  return [SECRET, PRIVATE_KEY, VERSION_CONTROL, SYSTEM_FILES].some((kind) => kind.test(name));
}
