import { utf8, type Bytes } from './codes.ts';

/** What a MUD list's crawler is told, by MSSP's names. In a list, the preferred value comes last. */
export type ServerFacts = Readonly<Record<string, string | number | readonly string[] | undefined>>;

const [VARIABLE, VALUE] = ['\x01', '\x02'];

const OF_EVERY_SERVER: ServerFacts = {
  CODEBASE: 'Mudwright',
  FAMILY: 'Custom',
  CHARSET: ['ASCII', 'ISO-8859-1', 'CP437', 'UTF-8'],
  ANSI: 1,
  'UTF-8': 1,
  'XTERM 256 COLORS': 1,
  'XTERM TRUE COLORS': 1,
};

export function msspBody(facts: ServerFacts): Bytes {
  return Object.entries({ ...facts, ...OF_EVERY_SERVER })
    .map(([name, value]) => {
      if (value === undefined) return '';
      const values = [value].flat().map((each) => VALUE + utf8(String(each).replace(/\p{Control}/gu, ' ')));
      return VARIABLE + name + values.join('');
    })
    .join('');
}
