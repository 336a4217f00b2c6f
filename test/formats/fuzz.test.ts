import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { read } from './reading.ts';

const RUNS = { seed: 2, numRuns: Number(process.env.MUDWRIGHT_FUZZ_RUNS ?? 150) };
const page = readFileSync(new URL('../../docs/areas.md', import.meta.url), 'utf8');
const SAMPLES = [...page.matchAll(/^```(yaml|colon)\n([^]*?)^```/gm)].map(([, kind, text]) => [`a.${kind}`, text]);
const PIECES = [
  ...':,\\\n\t"\'[]{}#&*!|>-?0 \0é'.split(''),
  ': ',
  '- ',
  '\n---\n',
  '<red>',
  '</red>',
  '&a ',
  '*a',
  '<<: ',
  'null',
  '__proto__',
  'constructor',
  '1e999',
  '!!int ',
];

const edits = fc.array(fc.tuple(fc.nat(), fc.nat(12), fc.constantFrom('', ...PIECES)), { minLength: 1, maxLength: 5 });
const edited = (text, [position, length, piece]) => {
  const at = position % (text.length + 1);
  return text.slice(0, at) + piece + text.slice(at + length);
};

async function expectAreaOrError(name, content) {
  const { areas, problems } = await read({ [name]: content });
  expect(areas.length > 0 || problems.some(({ severity }) => severity === 'error')).toBe(true);
  for (const { line, message } of problems) {
    expect(line).toBeGreaterThanOrEqual(1);
    expect(message).not.toMatch(/undefined|\[object|Invalid input/);
  }
}

test('a damaged example gives an area or an error, never an exception', async () => {
  const damaged = fc.asyncProperty(fc.constantFrom(...SAMPLES), edits, ([name, text], changes) =>
    expectAreaOrError(name, changes.reduce(edited, text)),
  );
  await fc.assert(damaged, RUNS);
});

test('so does any value in the place of any other', async () => {
  const keys = fc.constantFrom('rooms', 'objects', 'creatures', 'resets', 'socials', 'help');
  const inner = fc.constantFrom(
    'exits',
    'objects',
    'creatures',
    'details',
    'entrances',
    'lid',
    'armour',
    'kind',
    'alone',
    'name',
  );
  const odd = fc.asyncProperty(keys, inner, fc.jsonValue({ maxDepth: 3 }), (key, part, value) =>
    expectAreaOrError('a.yaml', JSON.stringify({ [key]: [{ id: 'a', name: 'A', [part]: value }, value] })),
  );
  await fc.assert(odd, RUNS);
});

test('so do any bytes', async () => {
  await fc.assert(
    fc.asyncProperty(fc.uint8Array({ maxLength: 200 }), (bytes) => expectAreaOrError('a.yaml', bytes)),
    RUNS,
  );
});

test('a colon location with any description and thing reads back as it was written', async () => {
  const prose = fc.string({ minLength: 1 }).map((text) => `a${text}z`);
  const escape = (text) => text.replace(/[\\:,]/g, '\\$&');
  const roundTrip = fc.asyncProperty(prose, prose, async (description, name) => {
    const result = await read({ 'a.txt': `1:${escape(description)}:1:0:0:0:${escape(name)}` });
    expect(result).toMatchObject({ said: [], area: { rooms: [{ description }], objects: [{ name }] } });
  });
  await fc.assert(roundTrip, RUNS);
});
