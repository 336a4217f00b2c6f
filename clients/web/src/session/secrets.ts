const BEFORE_PASSWORD = /^\s*((?:create|connect)\s+\S+|reg(?:i|is|ist|iste|ister)?)\s+\S/i;

export function holdsPassword(line: string): boolean {
  return BEFORE_PASSWORD.test(line);
}

/** The line as the transcript may show it. Not even a password's length is given away. */
export function withoutPassword(line: string): string {
  const start = BEFORE_PASSWORD.exec(line)?.[1];
  return start === undefined ? line : `${start} (password hidden)`;
}
