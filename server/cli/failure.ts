export const WRONG_USAGE = 2;

/** Something that the user can put right. It is printed as it is, with no stack. */
export class Failure extends Error {
  readonly exitCode: number;

  constructor(message: string, exitCode = 1) {
    super(message);
    this.exitCode = exitCode;
  }
}
