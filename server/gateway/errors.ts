/** The server cannot start, for a reason that its owner can put right. The message is ready to print. */
export class StartupError extends Error {}
