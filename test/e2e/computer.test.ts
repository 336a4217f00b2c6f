import { expect, test } from 'vitest';
import { logIn } from '../support/players.ts';
import { runCli, startServer } from '../support/server.ts';

test('the computer answers from its own thread, as it does in `play`', async () => {
  const server = await startServer({ args: ['--seed', '4'] });
  const ada = await logIn(server, 'guest Ada');
  await ada.ask('computer hard');
  ada.send('move 11-15');
  const [reply] = /The computer plays \S+/.exec(await ada.until(/The computer plays \S+\n/));
  const { stdout } = await runCli(['play', '--seed', '4'], { input: 'computer hard\nmove 11-15\n' });
  expect(stdout).toContain(reply);
  expect(server.output()).not.toContain('a rule failed');
});
