import { isDeepStrictEqual } from 'node:util';
import {
  DEFAULT_REALM,
  labelOf,
  type AreaDef,
  type DefKind,
  type DoorDef,
  type ExitDef,
  type MobileDef,
  type ObjectDef,
  type Ref,
  type ResetDef,
  type RoomDef,
  type ShopDef,
  type ThingDef,
} from '../../engine/definitions.ts';
import { markupOf, nameMarkupOf } from '../../engine/markup.ts';
import { splitWords } from '../../engine/written.ts';
import { plain, type Text } from '../../protocol/text.ts';
import { qualifier } from './area.ts';
import { emitYaml, Remarked } from './emit.ts';
import {
  AREA_ORDER,
  bare,
  block,
  detailsOf,
  diceOf,
  helpOf,
  keptOf,
  ordered,
  PART_ORDER,
  resetMinutesOf,
  said,
  socialOf,
  STEP_ORDER,
  textOf,
  unless,
  valuesOf,
  type Fields,
} from './fields.ts';
import { placementsOf, type Placements, type Shorten } from './placements.ts';
import type { Qualify } from './resets.ts';

/** One area on its way to being written. Keys that it does not mention go through as they are. */
class Writing {
  readonly #area: AreaDef;
  readonly #qualify: Qualify;
  readonly #names: Readonly<Record<DefKind, ReadonlyMap<Ref, Text>>>;

  constructor(area: AreaDef) {
    this.#area = area;
    this.#qualify = qualifier(area.id, {
      rooms: area.rooms.map(({ id }) => ({ id: labelOf(id) })),
      objects: area.objects.map(({ id }) => ({ id: labelOf(id) })),
      creatures: area.mobiles.map(({ id }) => ({ id: labelOf(id) })),
      programs: area.programs.map(({ id }) => ({ id: labelOf(id) })),
    });
    const namesOf = (defs: readonly (RoomDef | ThingDef)[]): Map<Ref, Text> =>
      new Map(defs.map(({ id, name }) => [id, name]));
    this.#names = { room: namesOf(area.rooms), object: namesOf(area.objects), mobile: namesOf(area.mobiles) };
  }

  document(): Map<string, unknown> {
    const { id: _id, source: _source, codeLines: _codeLines, traits, mobiles, helps, ...area } = this.#area;
    const { inRooms, listed } = placementsOf(this.#area, this.#shorten, this.#qualify);
    const fields = {
      ...area,
      name: nameMarkupOf(area.name),
      realm: unless(area.realm, DEFAULT_REALM),
      start: area.start && bare(labelOf(area.start)),
      resetMinutes: resetMinutesOf(this.#area),
      rooms: area.rooms.map((room) => this.#room(room, inRooms.get(room.id))),
      objects: area.objects.map((object) => this.#object(object)),
      creatures: mobiles.map((mobile) => this.#creature(mobile)),
      resets: listed.map((reset) => this.#reset(reset)),
      shops: area.shops.map((shop) => this.#shop(shop)),
      specials: area.specials.map(({ mobile, behaviour }) =>
        this.#remarked({ creature: this.#ref('mobile', mobile), behaviour }, { mobile }),
      ),
      programs: area.programs.map((program) => block({ ...program, id: bare(labelOf(program.id)) })),
      help: helps.map(helpOf),
      socials: area.socials.map(socialOf),
      kept: keptOf(area.kept),
    };
    return block(fields, traits, AREA_ORDER);
  }

  readonly #shorten: Shorten = (kind, ref) => (this.#qualify(kind, labelOf(ref)) === ref ? labelOf(ref) : ref);

  #ref(kind: Parameters<Shorten>[0], ref: Ref | undefined): string | number | undefined {
    return ref === undefined ? undefined : bare(this.#shorten(kind, ref));
  }

  /** Vnums say little to a reader, so a comment names what they stand for. */
  #remarked(item: Fields, refs: Partial<Record<DefKind | 'container', Ref>>): Remarked {
    const { mobile, object, room } = this.#names;
    const { mobile: creature = '', object: thing = '', container = '', room: place = '' } = refs;
    const names = [mobile.get(creature), object.get(thing), object.get(container), room.get(place)];
    return new Remarked(
      item,
      this.#area.numbered ? names.flatMap((name) => (name ? plain(name) : [])).join(' / ') : '',
    );
  }

  #common({ id, name, description, programs, kept }: RoomDef | ThingDef): Fields {
    return {
      id: bare(labelOf(id)),
      name: nameMarkupOf(name),
      description: textOf(description),
      programs: programs?.map(({ trigger, program, argument }) => ({
        trigger,
        program: this.#ref('program', program),
        argument: unless(argument, ''),
      })),
      kept: keptOf(kept),
    };
  }

  #lock({ starts, key, flags }: DoorDef): Fields {
    return { state: starts, key: this.#ref('object', key), flags };
  }

  #exit({ direction: _direction, to, description, keywords = [], door, flags, kept, ...rest }: ExitDef): unknown {
    const [name = ''] = keywords;
    const implied = [...new Set([name, ...splitWords(name)])];
    const isNamed =
      door !== undefined &&
      /^\p{L}/u.test(name) &&
      !/^(?:yes|no|true|false)$/.test(name) &&
      isDeepStrictEqual([...new Set([...implied, ...keywords])], keywords);
    const fields = said({
      to: this.#ref('room', to),
      description: textOf(description),
      door: door && (isNamed ? name : true),
      keywords: keywords.slice(isNamed ? implied.length : 0),
      ...(door && this.#lock(door)),
      exitFlags: flags,
      ...rest,
      kept: keptOf(kept),
    });
    return Object.keys(fields).length === 1 && to !== undefined ? fields.to : fields;
  }

  #room({ traits, ...room }: RoomDef, placements: Placements | undefined): Map<string, unknown> {
    const { exits, entrances = [], teleport } = room;
    const place = (to: Ref): string => (this.#names.room.has(to) ? labelOf(to) : to);
    const fields = {
      ...room,
      ...this.#common(room),
      description: markupOf(room.description) || undefined,
      exits: exits.length > 0 ? new Map(exits.map((exit) => [exit.direction, this.#exit(exit)])) : undefined,
      entrances: entrances.length > 0 ? new Map(entrances.map(({ name, to }) => [name, place(to)])) : undefined,
      details: detailsOf(room.details),
      teleport: teleport && { to: this.#ref('room', teleport.to), seconds: teleport.seconds },
      ...placements,
    };
    return block(fields, traits);
  }

  #object({ traits, ...object }: ObjectDef): Map<string, unknown> {
    const fields = {
      ...object,
      ...this.#common(object),
      roomLine: textOf(object.roomLine),
      type: unless(object.type, object.lid ? 'container' : 'thing'),
      ...valuesOf(object),
      portable: unless(object.portable, true),
      lid: object.lid && said(this.#lock(object.lid)),
      details: detailsOf(object.details),
      modifiers: object.modifiers?.map(({ stat, amount, grants }) => ({
        stat,
        amount,
        grants: grants && { set: grants.set, flags: grants.flags },
      })),
    };
    return block(fields, traits);
  }

  #creature({ traits, ...mobile }: MobileDef): Map<string, unknown> {
    const fields = {
      ...mobile,
      ...this.#common(mobile),
      roomLine: textOf(mobile.roomLine),
      hitPoints: diceOf(mobile.hitPoints),
      mana: diceOf(mobile.mana),
      damage: diceOf(mobile.damage),
      without: mobile.without && ordered({ ...mobile.without }, PART_ORDER),
    };
    return block(fields, traits);
  }

  #reset(reset: ResetDef): Remarked {
    const fields = {
      ...reset,
      ...(reset.kind === 'mobile' && { kind: 'creature' }),
      ...('mobile' in reset && { mobile: undefined, creature: this.#ref('mobile', reset.mobile) }),
      ...('object' in reset && { object: this.#ref('object', reset.object) }),
      ...('container' in reset && { container: this.#ref('object', reset.container) }),
      ...('room' in reset && { room: this.#ref('room', reset.room) }),
      ...('count' in reset && { count: unless(reset.count, 1) }),
      ...('roomLimit' in reset && { roomLimit: unless(reset.roomLimit, 1) }),
    };
    return this.#remarked(ordered(fields, STEP_ORDER), reset.kind === 'kept' ? {} : reset);
  }

  #shop({
    keeper,
    buys,
    buyPercent,
    sellPercent,
    opens,
    closes,
    secondHours,
    rooms,
    products,
    kept,
    ...rest
  }: ShopDef): Remarked {
    const fields = {
      keeper: this.#ref('mobile', keeper),
      buys,
      buyPercent: unless(buyPercent, 100),
      sellPercent: unless(sellPercent, 100),
      opens: unless(opens, 0),
      closes: unless(closes, 23),
      secondHours: secondHours && { opens: secondHours.opens, closes: secondHours.closes },
      rooms: rooms?.map((room) => this.#ref('room', room)),
      products: products?.map((product) => this.#ref('object', product)),
      ...rest,
      kept: keptOf(kept),
    };
    return this.#remarked(said(fields), { mobile: keeper });
  }
}

/** An area as a file of the native format. `schema` is the path or URL at which an editor finds its hints. */
export function writeArea(area: AreaDef, schema?: string): string {
  const hint = schema === undefined ? '' : `# yaml-language-server: $schema=${schema}\n`;
  return hint + emitYaml(new Writing(area).document());
}
