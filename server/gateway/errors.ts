/** The server cannot start, for a reason that its owner can put right. The message is ready to print. */
export class StartupError extends Error {}

/** A system error's code, such as `ENOENT`. */
export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : String(error);
}
