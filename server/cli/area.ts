import { Command, InvalidArgumentError } from 'commander';
import { dataOption, printAnswer } from './control.ts';

interface Options {
  readonly data: string;
}

function versionNumber(text: string): number {
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It takes the number of a version, as "area history" lists them.');
}

export function areaCommand(): Command {
  const group = new Command('area').description('manage the areas of the running server');
  const add = (name: string, description: string): Command =>
    group
      .command(name)
      .description(description)
      .argument('<area>', "the area's id: its file's name without the ending")
      .addOption(dataOption());

  add('history', 'list the versions of an area, with who made each and when').action(
    (area: string, { data }: Options) => printAnswer(data, { action: 'history', area }),
  );
  add('diff', 'show what the latest version changed, or what differs between two')
    .argument('[from]', 'the number of the earlier version', versionNumber)
    .argument('[to]', 'the number of the later version; without it, the latest', versionNumber)
    .action((area: string, from: number | undefined, to: number | undefined, { data }: Options) =>
      printAnswer(data, { action: 'diff', area, from, to }),
    );
  add('undo', 'take back the latest change, in the file and in the game').action((area: string, { data }: Options) =>
    printAnswer(data, { action: 'undo', area }),
  );
  add('new', 'start a draft area, closed to players until it is published')
    .argument('[name...]', 'what players will see it called')
    .action((area: string, words: string[], { data }: Options) =>
      printAnswer(data, { action: 'new', area, name: words.join(' ') || undefined }),
    );
  add('publish', 'check a draft, run its walkthroughs, and open it to players').action(
    (area: string, { data }: Options) => printAnswer(data, { action: 'publish', area }),
  );
  add('convert', 'make an area editable online, as YAML; its source is kept').action(
    (area: string, { data }: Options) => printAnswer(data, { action: 'adopt', area }),
  );
  const rights = [
    ['grant', 'let a builder change an area'],
    ['revoke', 'stop a builder from changing an area'],
  ] as const;
  for (const [action, description] of rights) {
    add(action, description)
      .argument('<builder>', "the builder's name")
      .action((area: string, builder: string, { data }: Options) => printAnswer(data, { action, area, builder }));
  }
  return group;
}
