import { command, refuse, type Refusal } from '../../engine/index.ts';
import { listInWords } from '../../protocol/text.ts';
import { Heard, LINES_KEPT } from './heard.ts';
import { REVIEW_TOPIC } from './sifting.ts';
import { BOARDS, ROOMS, TOPICS } from './topics.ts';

const USUAL_COUNT = 10;
const REVIEWED = TOPICS.filter((topic) => topic !== ROOMS && topic !== BOARDS);
const NAMES = listInWords(REVIEWED.map(({ name }) => name));

export const review = command({
  syntax: 'review <what:text?>',
  group: 'You',
  role: 'player',
  help: `Repeat the last ${USUAL_COUNT} lines, or up to ${LINES_KEPT}, of everything or of one topic: "review", "review tells", "review combat 20". It includes what you have silenced. The topics are ${NAMES}.`,
  run({ world, actor, what = '' }): Refusal | void {
    const words = what.toLowerCase().split(/\s+/);
    const number = words.find((word) => /^\d+$/.test(word));
    const typed = words.filter((word) => word !== number && word !== 'all').join(' ');
    const wanted = typed === 'say' ? 'speech' : typed;
    const topic = wanted === '' ? undefined : REVIEWED.find(({ name }) => name.startsWith(wanted));
    if (wanted !== '' && !topic)
      return refuse('There is no topic "{typed}". The topics are {names}.', { typed, names: NAMES });
    const count = Number(number ?? USUAL_COUNT);
    if (count < 1 || count > LINES_KEPT) return refuse(`You can review from 1 to ${LINES_KEPT} lines.`);
    world.tap?.unrepeatable();
    const items = Heard.in(world).latest(actor.id, topic, count);
    const about = topic ? ` of ${topic.name}` : '';
    if (items.length === 0) return world.reply(actor, 'There are no lines{about} yet.', { about }, REVIEW_TOPIC);
    return world.show(actor, { kind: 'list', topic: REVIEW_TOPIC, title: `Latest lines${about}:`, items });
  },
});
