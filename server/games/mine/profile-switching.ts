import { refuse, type Refusal } from '../../engine/index.ts';
import { listInWords } from '../../protocol/text.ts';
import { minerOf, saveMiner, type Play } from './play.ts';
import { blankProfile, LONGEST_NAME, NAME_RULE, profileNames, profileOf } from './profiles.ts';
import { savedMiner, savedProfile, shelf, type Profile } from './profiles.ts';
import { NO_CHANGE, showBystanders, showResult, sightOf } from './showing.ts';
import { glance } from './words.ts';

const MOST_PROFILES = 40;
const NAME = new RegExp(`^[\\p{L}\\p{N}]{1,${LONGEST_NAME}}$`, 'u');

const isSame = (a: string, b: string): boolean => a.normalize().toLowerCase() === b.normalize().toLowerCase();

/** Shelves the profile in play, and takes up this one where it was left. */
function takeUp(before: Play, profile: Profile): void {
  const { world, actor, data, mine } = before;
  const shelved = world.get(shelf, actor) ?? [];
  const wanted = shelved.find((one) => one.profile.name === profile.name);
  const putAway = { profile: profileOf(before), miner: world.get(savedMiner, actor) };
  world.set(shelf, actor, [putAway, ...shelved.filter((one) => one !== wanted)]);
  world.set(savedProfile, actor, profile);
  world.set(savedMiner, actor, wanted?.miner);

  const play = { ...before, miner: minerOf(world, actor, data, mine) };
  saveMiner(play, actor, play.miner);
  world.reply(actor, '{Actor} {are} now playing as {name}.', { name: profile.name });
  const change = { ...NO_CHANGE, miners: [sightOf(play, actor, play.miner)] };
  showResult(play, change, glance(play));
  showBystanders(play, change);
}

export function startProfile(play: Play, typed: string): Refusal | void {
  const name = typed.normalize();
  const names = profileNames(play);
  if (!NAME.test(name)) return refuse(NAME_RULE);
  if (names.some((taken) => isSame(taken, name))) {
    return refuse(
      '{Actor} already {have} a game called {name}. Choose another name, or pick that game from the menu.',
      { name },
    );
  }
  if (names.length >= MOST_PROFILES) {
    return refuse('{Actor} {have} {most} games, and there is no room for more. Pick one from the menu.', {
      most: MOST_PROFILES,
    });
  }
  return takeUp(play, blankProfile(name));
}

export function loadProfile(play: Play, typed: string): Refusal | void {
  const { name } = profileOf(play);
  if (isSame(name, typed)) return refuse('{Actor} {are} already playing as {name}.', { name });
  const found = play.world.get(shelf, play.actor)?.find(({ profile }) => isSame(profile.name, typed));
  if (found) return takeUp(play, found.profile);
  const names = listInWords(profileNames(play), 'or');
  return refuse('There is no game called "{typed}". Choose {names}, or type "new" to start one.', { typed, names });
}
