import type { SocialDef, SocialScene } from '../../engine/index.ts';

/** A name, then its sentence with no target, with one, and for oneself if the one with a target will not do. */
type Row = readonly [name: string, alone: string, atTarget: string, atSelf?: string];

// prettier-ignore
const ROWS: readonly Row[] = [
  ['smile', '{Actor} {smile}.', '{Actor} {smile} at {target}.', '{Actor} {smile} at a private thought.'],
  ['wave', '{Actor} {wave}.', '{Actor} {wave} to {target}.', '{Actor} {fan} {actor:themself} with one hand.'],
  ['nod', '{Actor} {nod}.', '{Actor} {nod} to {target}.', '{Actor} {find} nothing to argue with in {actor:their} own idea.'],
  ['laugh', '{Actor} {laugh}.', '{Actor} {laugh} along with {target}.', '{Actor} {see} the funny side at last.'],
  ['grin', '{Actor} {grin} from ear to ear.', '{Actor} {grin} at {target}.', '{Actor} {try} to hide a grin.'],
  ['bow', '{Actor} {take} a bow.', '{Actor} {bow} to {target}.', '{Actor} {bow} and {inspect} {actor:their} shoes.'],
  ['thank', '{Actor} {thank} everyone.', '{Actor} {thank} {target} warmly.', '{Actor} {give} {actor:themself} a pat on the back.'],
  ['cheer', '{Actor} {give} three cheers.', '{Actor} {cheer} {target} on.'],
  ['clap', '{Actor} {clap}.', '{Actor} {give} {target} a round of applause.'],
  ['hug', '{Actor} {offer} a hug to anyone who wants one.', '{Actor} {offer} {target} a hug.', '{Actor} {wrap} both arms round {actor:themself}.'],
  ['shrug', '{Actor} {shrug}.', '{Actor} {turn} to {target} and {shrug}.', '{Actor} {have} no idea either.'],
  ['agree', '{Actor} {agree}.', '{Actor} {agree} with {target}.'],
  ['apologise', '{Actor} {say} sorry.', '{Actor} {say} sorry to {target}.', '{Actor} {forgive} {actor:themself}.'],
  ['beckon', '{Actor} {beckon} everyone closer.', '{Actor} {beckon} {target} over.', '{Actor} {are} here already.'],
  ['blush', '{Actor} {blush}.', "{Actor} {blush} at {target's} kind words.", '{Actor} {feel} {actor:their} ears grow warm.'],
  ['comfort', '{Actor} {look} round for someone to cheer up.', '{Actor} {tell} {target} that it will be all right.'],
  ['congratulate', '{Actor} {say} well done to everyone.', '{Actor} {congratulate} {target}.'],
  ['dance', '{Actor} {dance} a little jig.', '{Actor} {invite} {target} to dance.', '{Actor} {waltz} round with nobody at all.'],
  ['gasp', '{Actor} {gasp}.', '{Actor} {stare} at {target} in wonder.', '{Actor} {surprise} even {actor:themself}.'],
  ['giggle', '{Actor} {get} the giggles.', '{Actor} {share} a giggle with {target}.', '{Actor} {giggle} behind one hand.'],
  ['greet', '{Actor} {wish} everyone a good day.', '{Actor} {wish} {target} a good day.'],
  ['groan', '{Actor} {groan}.', "{Actor} {groan} at {target's} joke.", '{Actor} {groan} at {actor:their} own joke.'],
  ['handshake', '{Actor} {hold} out a hand to shake.', '{Actor} {shake} hands with {target}.'],
  ['highfive', '{Actor} {hold} up a hand for a high five.', '{Actor} {give} {target} a high five.', '{Actor} {clap} once, overhead.'],
  ['hum', '{Actor} {hum} half a tune.', '{Actor} {hum} a tune for {target}.', '{Actor} {hum} very quietly.'],
  ['pat', '{Actor} {pat} {actor:their} pockets.', '{Actor} {give} {target} a friendly pat.'],
  ['ponder', '{Actor} {stop} to think.', "{Actor} {think} over {target's} words.", '{Actor} {are} lost in thought.'],
  ['salute', '{Actor} {salute} smartly.', '{Actor} {salute} {target}.', '{Actor} {practise} saluting.'],
  ['sigh', '{Actor} {sigh}.', '{Actor} {sigh} along with {target}.', '{Actor} {let} out a long breath.'],
  ['sing', '{Actor} {sing} a verse and most of a chorus.', '{Actor} {sing} a song for {target}.', '{Actor} {sing} under {actor:their} breath.'],
  ['whistle', '{Actor} {whistle} a bright little tune.', '{Actor} {teach} {target} a tune to whistle.', '{Actor} {whistle} softly.'],
  ['yawn', '{Actor} {yawn} and {stretch}.', '{Actor} {catch} a yawn from {target}.', '{Actor} {swallow} a yawn.'],
];

function forAll(sentence: string): SocialScene {
  return { actor: sentence, target: sentence, others: sentence };
}

export const BUILT_IN_SOCIALS: readonly SocialDef[] = ROWS.map(([name, alone, atTarget, atSelf = atTarget]) => ({
  name,
  alone: forAll(alone),
  atTarget: forAll(atTarget),
  atSelf: forAll(atSelf),
}));
