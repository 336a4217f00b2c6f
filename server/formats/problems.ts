import type { Problem } from './format.ts';

const LONGEST_QUOTE = 60;

/** Each "did you mean" looks at every known name, so only the first problems get one. */
export const MOST_SUGGESTIONS = 50;

/** `harbour.yaml:41: message`, safe to print whatever the file held. */
export function describeProblem({ severity, file, line, message }: Problem): string {
  return printable(`${file}:${line}: ${severity === 'warning' ? 'warning: ' : ''}${message}`);
}

export const isError = ({ severity }: Problem): boolean => severity === 'error';

export function printable(text: string): string {
  return text.replace(/[\0-\x1f\x7f-\x9f]/g, ' ');
}

/** An error about a file or folder as a whole. */
export function fileError(file: string, message: string): Problem {
  return { severity: 'error', file, line: 1, message };
}

/** A piece of the file, for use in a message. */
export function quoted(text: string): string {
  return `"${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}...` : text}"`;
}
