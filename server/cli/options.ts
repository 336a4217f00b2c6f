import { InvalidArgumentError, Option } from 'commander';

export function wholeNumberUpTo(max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It takes a whole number from 0 to ${max}.`);
  };
}

export function seedOption(): Option {
  return new Option('--seed <number>', 'start the dice from this number').argParser(
    wholeNumberUpTo(Number.MAX_SAFE_INTEGER),
  );
}

export function lenientOption(): Option {
  return new Option('--lenient', 'leave out damaged records, with a warning for each, and load the rest');
}

export function configOption(): Option {
  return new Option('--config <file>', 'a YAML file of settings');
}

export function setOption(): Option {
  const collect = (one: string, earlier: string[] = []): string[] => [...earlier, one];
  return new Option('--set <key=value>', 'choose a setting; may be repeated').argParser(collect);
}
