import { merged } from '../protocol/merged.ts';
import { addSpan, capitalise, spansOf, type Span, type Text } from '../protocol/text.ts';
import type { Pronouns } from './definitions.ts';

export type Voice = 'second-person' | 'first-person';

/** Someone or something in a sentence, as one viewer sees it. */
export interface Participant {
  readonly id: number;
  readonly name: Text;
  readonly pronouns: Pronouns;
  readonly isViewer: boolean;
}

export type Filling = Text | Participant;

const FORMS = ['they', 'them', 'their', 'themself'] as const;
type Person = Pronouns | Voice;

const WORDS: Readonly<Record<Person, readonly [string, string, string, string]>> = {
  they: ['they', 'them', 'their', 'themself'],
  he: ['he', 'him', 'his', 'himself'],
  she: ['she', 'her', 'her', 'herself'],
  it: ['it', 'it', 'its', 'itself'],
  'second-person': ['you', 'you', 'your', 'yourself'],
  'first-person': ['I', 'me', 'my', 'myself'],
};

const IRREGULAR = new Map([
  ['are', 'is'],
  ['were', 'was'],
  ['have', 'has'],
]);
const PLACEHOLDER = /\{\{|\{([A-Za-z]+)(?:('s)|:([a-z]+))?\}/g;

function conjugate(verb: string, person: Person | 'named'): string {
  if (person === 'first-person') return { are: 'am', were: 'was' }[verb] ?? verb;
  if (person === 'second-person' || person === 'they') return verb;
  if (/[^aeiou]y$/.test(verb)) return `${verb.slice(0, -1)}ies`;
  return IRREGULAR.get(verb) ?? (/(s|sh|ch|x|z|o)$/.test(verb) ? `${verb}es` : `${verb}s`);
}

function isParticipant(filling: Filling): filling is Participant {
  return typeof filling === 'object' && 'pronouns' in filling;
}

/** Makes text safe to use as part of a template. */
export function literally(text: string): string {
  return text.replaceAll('{', '{{');
}

/**
 * Words a template for one viewer.
 *
 * `{actor}` is a name, "you" or "I", and `{Actor}` has a capital. `{actor's}` is possessive, `{actor:name}` is always
 * the name, and `{actor:they}`, `:them`, `:their` and `:themself` are pronouns. Any other `{word}` is a verb as it
 * follows "you". It agrees with the subject: the first participant, or the latest with a capital or `:they`.
 * `{{` is a brace. What fills a slot is never read as a template.
 */
export function phrase(template: Text, fillings: ReadonlyMap<string, Filling>, voice: Voice): Text {
  let subject: Participant | undefined;
  let agreement: Person | 'named' = 'named';

  function refer(who: Participant, form: string | undefined, capital: boolean): Text {
    const person = who.isViewer ? voice : who.pronouns;
    const [they, them, their, themself] = WORDS[person];
    if (form === "'s") return who.isViewer ? their : [...spansOf(who.name), { text: "'s" }];
    if (form === 'they' || (form === undefined && (capital || !subject))) {
      subject = who;
      agreement = who.isViewer || form ? person : 'named';
      return who.isViewer || form ? they : who.name;
    }
    if (form === undefined) return who.id === subject?.id ? themself : who.isViewer ? them : who.name;
    return WORDS[person][FORMS.findIndex((known) => known === form)] ?? who.name;
  }

  function fill([whole, word, possessive, form]: RegExpExecArray): Text {
    if (word === undefined) return whole.charAt(0);
    const name = word.charAt(0).toLowerCase() + word.slice(1);
    const filling = fillings.get(name);
    const capital = name !== word;
    let text = filling ?? conjugate(name, agreement);
    if (isParticipant(text)) text = refer(text, possessive ?? form, capital);
    return capital ? capitalise(text) : text;
  }

  const spans: Span[] = [];
  const append = (style: Span, text: Text): void => {
    if (typeof text !== 'string') for (const span of text) addSpan(spans, merged(style, span));
    else if (text !== '') addSpan(spans, { ...style, text });
  };
  for (const part of spansOf(template)) {
    let done = 0;
    PLACEHOLDER.lastIndex = 0;
    for (let match = PLACEHOLDER.exec(part.text); match; match = PLACEHOLDER.exec(part.text)) {
      append(part, part.text.slice(done, match.index));
      append(part, fill(match));
      done = match.index + match[0].length;
    }
    append(part, part.text.slice(done));
  }
  return spans;
}
