import { literally } from '../../engine/sentence.ts';
import { capitalise, type Text } from '../../protocol/text.ts';

const CODE = /\$(?:([nN])('s\b)?|([msMS])(self)?|([eE])(?: ([a-z]+s)(?=n't|(?![\w'])))?|\$)/g;

const IRREGULAR = new Map([
  ['is', 'are'],
  ['was', 'were'],
  ['has', 'have'],
]);
const NOT_VERBS = /^(?:always|sometimes|perhaps|thus|as|his|its|this|us|targets|actors|.*[^s]ss)$/;

/** "wants" as a placeholder, so that it also agrees with "they". */
function agreeing(word: string): string {
  if (NOT_VERBS.test(word)) return word;
  const stem = word.replace(/(?<=.[^aeiou])ies$/, 'y').replace(/(?<=ss|sh|ch|x|zz|o)es$|(?<!s)s$/, '');
  return `{${IRREGULAR.get(word) ?? stem}}`;
}

function convert(text: string, place: 'opening' | 'later'): string {
  const source = literally(text);
  let template = '';
  let done = 0;
  for (const match of source.matchAll(CODE)) {
    const [whole, name, possessive, pronoun, self, subject, verb] = match;
    const letter = name ?? pronoun ?? subject ?? '';
    const slot = /[a-z]/.test(letter) ? 'actor' : 'target';
    const who = place === 'opening' && match.index === 0 ? capitalise(slot) : slot;
    template += source.slice(done, match.index);
    done = match.index + whole.length;
    if (name) template += `{${who}${possessive ?? ':name'}}`;
    else if (subject) template += `{${who}:they}${verb ? ` ${agreeing(verb)}` : ''}`;
    else if (self) template += `{${who}:themself}`;
    else if (pronoun) template += `{${who}:${/m/i.test(pronoun) ? 'them' : 'their'}}`;
    else template += '$';
  }
  return template + source.slice(done);
}

/** Turns a line with `$n`, `$M` and their like into a sentence template. A code that means nothing stays as text. */
export function templateOf(line: Text): Text {
  if (typeof line === 'string') return convert(line, 'opening');
  return line.map((span, index) => ({ ...span, text: convert(span.text, index === 0 ? 'opening' : 'later') }));
}
