import { z } from 'zod';
import {
  canSee,
  command,
  mobileDefOf,
  placeShown,
  refuse,
  trait,
  Vocabulary,
  type Call,
  type Entity,
  type Feature,
  type Refusal,
  type World,
} from '../../engine/index.ts';
import { inspecting } from '../../features/looking/index.ts';
import { earn, spend } from '../../features/purse/index.ts';
import { counted } from '../../protocol/text.ts';
import {
  isForGame,
  refreshOnlookers,
  showDescription,
  STAKES,
  tellResult,
  TOPIC,
  whyBadStake,
  whyNoChance,
} from '../chance/index.ts';
import { gameCalled } from '../table/index.ts';
import { payOut, rollRound, totalOf } from './rules.ts';
import { HIGH_DICE, idleView, roundView } from './view.ts';

const HELP = `High dice is played against a dealer, for play money. Type "roll 10" or "game highdice 10" to bet 10 coins. \
A bet is from ${STAKES.min} to ${counted(STAKES.max, 'coin')}.

You and the dealer each roll two dice. If your total is higher, you win as much as you bet. If it is lower or the \
same, you lose the bet. So you win about 44 rolls in 100. Type "purse" to count your coins.

The rules follow the game code of Robert "Sembiance" Schultz.`;

const dealerTrait = trait({
  name: 'dealer',
  on: ['mobile'],
  schema: z.boolean().describe('The creature takes bets at high dice.'),
});

function deals(world: World, entity: Entity): boolean {
  const creature = mobileDefOf(world, entity);
  return creature ? dealerTrait.of(creature) === true : isForGame(world, entity, HIGH_DICE);
}

/** All dealers play alike, so a room has one game. It is at the table if there is one, since a table stays put. */
function dealerFor({ world, actor }: Call): Entity | undefined {
  const dealers = world.contents(actor.place).filter((entity) => deals(world, entity) && canSee(world, actor, entity));
  return dealers.find(({ kind }) => kind === 'object') ?? dealers[0];
}

/** Takes "1,000" and "10 coins" too. */
function betIn(typed: string): number {
  const digits = /^(\d+|\d{1,3},\d{3})(?: +coins)?$/i.exec(typed)?.[1];
  return digits === undefined ? NaN : Number(digits.replace(',', ''));
}

function playRound(call: Call, dealer: Entity, bet: number): void {
  const { world, actor } = call;
  const round = rollRound(world.dice);
  const paid = payOut(round, bet);
  earn(world, actor, paid);

  const view = roundView(dealer, round, bet);
  const [mine, theirs, stake] = [totalOf(round.player), totalOf(round.dealer), counted(bet, 'coin')];
  const result = paid > 0 ? '{win} {stake}' : '{lose} {stake}';
  world.show(actor, view);
  tellResult(call, `${mine === theirs ? 'The dealer wins a tie. ' : ''}{Actor} ${result}.`, { stake });
  const template = `{Actor} {roll} {mine} against the dealer's {theirs} and ${result}.`;
  world.tell(template, { actor, mine, theirs, stake }, { except: [actor], topic: TOPIC });
  refreshOnlookers(call, dealer, view);
}

function play(call: Call, typed: string | undefined): Refusal | undefined {
  const { world, actor } = call;
  const closed = whyNoChance(world);
  if (closed) return closed;
  const dealer = dealerFor(call);
  if (!dealer) return refuse('There is no dealer here to play high dice with.');
  if (typed === undefined) return refuse('Say how much to bet, as in "roll {least}".', { least: STAKES.min });
  const bet = betIn(typed);
  const refusal = whyBadStake(bet) ?? spend(world, actor, bet);
  if (!refusal) playRound(call, dealer, bet);
  return refusal;
}

function inspect(world: World, viewer: Entity, table: Entity): true {
  showDescription(world, viewer, table);
  const closed = whyNoChance(world);
  if (closed) world.reply(viewer, closed.refused, closed.slots, TOPIC);
  else world.show(viewer, idleView(dealerFor({ world, actor: viewer }) ?? table));
  return true;
}

const WORDS = new Vocabulary([
  command({
    syntax: 'roll <bet:words?>',
    group: 'Games',
    role: 'player',
    spelledOut: true,
    help: 'Bet on a roll of two dice against the dealer. "help highdice" has the rules.',
    run: (call) => play(call, call.bet),
  }),
]);

export const highDice: Feature = {
  name: HIGH_DICE,
  traits: [dealerTrait],
  helps: [{ keywords: [HIGH_DICE, 'high dice', 'dice'], text: HELP }],
  prototypes: [
    {
      id: `games:${HIGH_DICE}`,
      name: 'a dice table',
      keywords: [HIGH_DICE, 'high', 'dealer'],
      roomLine: 'A dealer waits at a dice table, rattling a leather cup.',
      type: 'game',
      portable: false,
      values: [0, 0, 0, 0, 0],
      traits: { game: HIGH_DICE },
    },
  ],
  verbSources: [{ layer: 'things', vocabulary: (world, actor) => dealerFor({ world, actor }) && WORDS }],
  listeners: [
    gameCalled.listen((world, { actor, name, rest }) =>
      name.toLowerCase() === HIGH_DICE ? (play({ world, actor }, rest) ?? true) : undefined,
    ),
    placeShown.listen((world, { viewer }) => {
      const dealer = dealerFor({ world, actor: viewer });
      if (dealer && !whyNoChance(world)) world.show(viewer, { ...idleView(dealer), aside: true });
    }),
    inspecting.listen((world, { viewer, entity }) =>
      isForGame(world, entity, HIGH_DICE) ? inspect(world, viewer, entity) : undefined,
    ),
  ],
};
