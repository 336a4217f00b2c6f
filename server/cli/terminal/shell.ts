/** What runs this program in the owner's shell. Under `npm start` or `npx` it need not be on the path. */
export function programName(): string {
  return process.env['npm_lifecycle_event'] ? 'npx mudwright' : 'mudwright';
}

export function quotedForShell(path: string): string {
  if (/^[\w./:@+-]+$/.test(path)) return path;
  return process.platform === 'win32' ? `"${path}"` : `'${path.replaceAll("'", "'\\''")}'`;
}
