/** Each captures what comes before the password. */
const BEFORE_PASSWORD = {
  // Nothing else at the greeting has three words, so this also covers a misspelt `connect`.
  greeting: /^\s*(register|\S+\s+\S+)\s+\S/i,
  // It may be one of several commands in the line.
  game: /^((?:[^;]*;)*?\s*(?:(?:create|connect)\s+\S+|reg(?:i|is|ist|iste|ister)?|password))\s+\S/i,
};

/** The line as the transcript may show it. Not even a password's length is given away. */
export function withoutPassword(line: string, typedAt: keyof typeof BEFORE_PASSWORD): string {
  const start = BEFORE_PASSWORD[typedAt].exec(line)?.[1];
  return start === undefined ? line : `${start.trim()} (password hidden)`;
}
