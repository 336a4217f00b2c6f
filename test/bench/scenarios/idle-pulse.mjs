// The CPU time of a pulse with one player standing in the stock world, beside the same with nine more copies of it.
import * as engine from '../../../dist/server/engine/index.js';
import { loadAreas } from '../../../dist/server/formats/index.js';
import { standardRules } from '../../../dist/server/runtime/rules.js';
import { stockWorld } from '../stock-world.mjs';

const PULSES = engine.minutes(30);
const VNUM_STRIDE = 100_000;
const REFERENCES = new Set(['id', 'to', 'key', 'room', 'mobile', 'object', 'container', 'keeper', 'start']);

/** The same area under other ids and vnums. */
function copyOf(area, number) {
  const shift = (ref) =>
    ref.replace(
      /^(?:(.*):)?(\d+)$/,
      (_, id, vnum) => `${id ? `${id}-${number}:` : ''}${Number(vnum) + number * VNUM_STRIDE}`,
    );
  const copy = JSON.parse(JSON.stringify(area), (key, value) =>
    REFERENCES.has(key) && typeof value === 'string' ? shift(value) : value,
  );
  return { ...copy, id: `${area.id}-${number}` };
}

function measure(rules, areas) {
  const onFault = (error) => {
    throw error;
  };
  const world = engine.openWorld({ rules, areas, saved: engine.freshWorld(1), onFault });
  engine.connect(world, engine.createPlayer(world, 'Idler', 'player'), 'login');
  const runs = Array.from({ length: 4 }, () => {
    const before = process.cpuUsage();
    for (let pulse = 0; pulse < PULSES; pulse++) {
      world.pulse();
      world.takeDeliveries();
      world.takeChanges();
    }
    const { user, system } = process.cpuUsage(before);
    return (user + system) / PULSES;
  });
  return { micros: Math.min(...runs), entities: [...world.entities.all()].length };
}

export async function run(report) {
  const folder = stockWorld(report);
  if (!folder) return;
  const rules = standardRules();
  const { areas } = await loadAreas([folder], rules);
  const copies = Array.from({ length: 9 }, (_, index) => areas.map((area) => copyOf(area, index + 1))).flat();
  const [one, ten] = [measure(rules, areas), measure(rules, [...areas, ...copies])];
  for (const { micros, entities } of [one, ten]) report.figure(`${entities} entities: ${micros.toFixed(1)} µs a pulse`);
  report.target(
    `ten worlds cost ${(ten.micros / one.micros).toFixed(2)} times one, of 2 at most`,
    ten.micros <= 2 * one.micros,
  );
}
