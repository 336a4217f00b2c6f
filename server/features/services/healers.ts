import { isRefusal, occupy, refuse, type Call, type Refusal } from '../../engine/index.ts';
import { counted } from '../../protocol/text.ts';
import { castSpell } from '../magic/index.ts';
import { spend } from '../purse/index.ts';
import { adjustVitals, levelOf, ROUND, townCommand } from '../sheet/index.ts';
import { attendant } from './attendants.ts';

interface Cure {
  readonly name: string;
  readonly does: string;
  readonly price: number;
  /** Absent on the one that restores mana, which no spell does. */
  readonly spell?: string;
}

const CURES: readonly Cure[] = [
  { name: 'refresh', does: 'restores movement', price: 500, spell: 'refresh' },
  { name: 'light', does: 'heals light wounds', price: 1000, spell: 'cure-light' },
  { name: 'mana', does: 'restores mana', price: 1000 },
  { name: 'disease', does: 'cures disease', price: 1500, spell: 'cure-disease' },
  { name: 'serious', does: 'heals serious wounds', price: 1600, spell: 'cure-serious' },
  { name: 'blindness', does: 'lifts a blinding spell', price: 2000, spell: 'cure-blindness' },
  { name: 'critical', does: 'heals critical wounds', price: 2500, spell: 'cure-critical' },
  { name: 'poison', does: 'cures poison', price: 2500, spell: 'cure-poison' },
  { name: 'heal', does: 'heals the worst wounds', price: 5000, spell: 'heal' },
  { name: 'curse', does: 'lifts a curse', price: 5000, spell: 'remove-curse' },
];

function visitHealer(call: Call, typed: string | undefined): Refusal | void {
  const { world, actor } = call;
  const healer = attendant(call, 'healer');
  if (isRefusal(healer)) return healer;
  if (typed === undefined) {
    const rows = CURES.map(({ name, does, price }) => [name, does, String(price)]);
    const title = 'Type "heal" and the name of a cure';
    return world.show(actor, { kind: 'table', topic: 'shop', title, columns: ['Cure', 'Effect', 'Price'], rows });
  }
  const cure = CURES.find(({ name }) => name.startsWith(typed.toLowerCase()));
  if (!cure) return refuse('There is no cure called "{typed}". Type "heal" for a list.', { typed });
  const unpaid = spend(world, actor, cure.price);
  if (unpaid) return unpaid;
  world.tell('{Actor} {pay} {healer} {price} for a cure.', { actor, healer, price: counted(cure.price, 'coin') });
  occupy(world, actor, ROUND);
  const level = levelOf(world, healer);
  if (cure.spell) return castSpell(world, { caster: healer, spell: cure.spell, level, target: actor });
  adjustVitals(world, actor, { mana: world.dice.roll({ count: 2, sides: 8, bonus: Math.floor(level / 3) }) });
  return world.reply(actor, "{Actor's} mind clears, and some mana comes back.");
}

export const heal = townCommand({
  syntax: 'heal <cure:word?>',
  group: 'Shopping',
  role: 'player',
  help: 'Pay a healer for a cure. By itself, it lists the cures and their prices.',
  run: (call) => visitHealer(call, call.cure),
});
