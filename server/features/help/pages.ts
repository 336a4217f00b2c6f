import { plain, type Text } from '../../protocol/text.ts';
import { hasRole, here, homeRoom, type AreaDef, type Entity, type HelpDef, type World } from '../../engine/index.ts';

const STAFF_LEVEL = 52;

function areasFrom(world: World, first: AreaDef | undefined): AreaDef[] {
  const others = [...world.atlas.areas.values()].filter((area) => area !== first);
  return first ? [first, ...others] : others;
}

/** The world's own `greeting` page, for the login screen. That of the area where play starts comes first. */
export function greetingOf(world: World): Text | undefined {
  const page = areasFrom(world, world.atlas.areaOf(homeRoom(world).id))
    .flatMap(({ helps }) => helps)
    .find(({ keywords }) => keywords.includes('greeting'));
  return page && withoutNameQuestion(page.text);
}

/** An old greeting ends by asking for a name, which the login's own prompt does. */
function withoutNameQuestion(text: Text): Text {
  let left = plain(text).replace(/\s*\n[^\n]*\bname\b[^\n]*[?:]\s*$/i, '').length;
  if (typeof text === 'string') return text.slice(0, left);
  return text.flatMap((span) => {
    const kept = span.text.slice(0, left);
    left -= kept.length;
    return kept === '' ? [] : { ...span, text: kept };
  });
}

/** The pages that this reader may see: those of the area they are in, then the features', then all others. */
export function pagesFor(world: World, reader: Entity): HelpDef[] {
  const [local, ...others] = areasFrom(world, world.atlas.areaOf(here(world, reader).id));
  const isStaff = hasRole(world, reader, 'builder');
  return [...(local?.helps ?? []), ...world.rules.helps, ...others.flatMap(({ helps }) => helps)].filter(
    ({ level = 0 }) => isStaff || level < STAFF_LEVEL,
  );
}
