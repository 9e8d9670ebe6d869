/** The extensions that the settings page offers for an upload key. The server takes any. */
// biome-ignore format: a group reads best as a few lines.
export const FILE_TYPE_GROUPS = {
  image: ['png', 'jpg', 'avif', 'jpeg', 'webp', 'gif', 'svg', 'heic'],
  archives: ['zip', 'tar', 'tar.gz', '7z'],
  documents: ['pdf', 'doc', 'docx', 'txt', 'csv', 'xlsx'],
  video: ['mp4', 'avi', 'mkv', 'webm', 'mov'],
  audio: ['mp3', 'wav', 'flac'],
  code: [
    'js', 'ts', 'jsx', 'tsx', 'py', 'java', 'c', 'cpp', 'h', 'hpp', 'cs', 'go', 'php', 'html',
    'css', 'scss', 'sass', 'less', 'rb', 'swift', 'kt', 'kts', 'sh', 'bat', 'ps1',
  ],
  other: [
    'json', 'xml', 'sql', 'db', 'dbf', 'dat', 'bin', 'exe', 'apk', 'iso', 'torrent', 'md',
    'markdown', 'htm', 'php3', 'php4', 'php5', 'php7', 'phtml',
  ],
} as const;
