// Damage for files, as a slip of the hand, a bad transfer or a stranger's server might do it.

const PIECES = [
  ...' \n\t~#$*:,;"\'\\|&{}[]<>()%@^-+.0aSE\0é'.split(''),
  ...'\n\n/ \n/#0\n/#1\n/#$\n/S\n/~\n/End\n/D0\n/E\n/> /: /- /a /1 /1|'.split('/'),
  ...'-1/99999999999999999999/1e999/0d0+0/{r/&a /*a/$n/if /__proto__/constructor'.split('/'),
];

/** Numbers from 0 up to a bound, the same for the same seed. */
export function seeded(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

const pick = (list, random) => list[random(list.length)];

function withPart(text, pattern, random, change) {
  const parts = [...text.matchAll(pattern)];
  if (parts.length === 0) return text;
  const { 0: part, index } = pick(parts, random);
  return text.slice(0, index) + change(part, pick(parts, random)[0]) + text.slice(index + part.length);
}

/** Puts a long run of one piece at the edge of a word, which is what makes a careless pattern slow. */
export function withRun(text, random, length) {
  const piece = pick(PIECES, random);
  return withPart(text, /\w+|\W/g, random, (part) => part + piece.repeat(length / piece.length));
}

const MUTATIONS = [
  (text, random) => text.slice(0, random(text.length)),
  (text, random) => withPart(text, /[^]/g, random, () => String.fromCharCode(random(256))),
  (text, random) => withPart(text, /[^]/g, random, (part) => part + pick(PIECES, random)),
  (text, random) => withPart(text, /[\w-]+/g, random, () => pick(PIECES, random)),
  (text, random) => withPart(text, /[\w-]+/g, random, (_, other) => other),
  (text, random) =>
    withPart(text, /\d+/g, random, () => pick(['0', '-1', '65536', '2147483647', '4294967296'], random)),
  (text, random) => withPart(text, /[^\w\s]/g, random, () => ''),
  (text, random) => withPart(text, /.*\n/g, random, () => ''),
  (text, random) => withPart(text, /.*\n/g, random, (line, other) => line + other),
  (text, random) => withRun(text, random, 300),
];

/** Changes one of the files. */
export function withOneChanged(files, random, change) {
  const name = pick(Object.keys(files), random);
  return { ...files, [name]: change(files[name]) };
}

export function mutated(files, random) {
  return withOneChanged(files, random, (text) =>
    Array.from({ length: 1 + random(3) }).reduce((damaged) => pick(MUTATIONS, random)(damaged, random), text),
  );
}
