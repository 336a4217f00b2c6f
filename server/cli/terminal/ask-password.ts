import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import { Failure } from '../failure.ts';

/** Asks twice on a terminal, showing nothing. From a pipe it reads one line. */
export async function askPassword(): Promise<string> {
  const { isTTY } = process.stdin;
  const nowhere = new Writable({ write: (_chunk, _encoding, done) => done() });
  const reader = createInterface({ input: process.stdin, output: nowhere, terminal: isTTY, historySize: 0 });
  const lines = reader[Symbol.asyncIterator]();
  async function ask(question: string): Promise<string> {
    if (isTTY) process.stderr.write(question);
    const line = await lines.next();
    if (isTTY) process.stderr.write('\n');
    if (line.done) throw new Failure('No password was given.');
    return line.value;
  }
  try {
    const password = await ask('Password: ');
    if (isTTY && (await ask('Type it again: ')) !== password) throw new Failure('Those two were not the same.');
    return password;
  } finally {
    reader.close();
  }
}
