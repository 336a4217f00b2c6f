const MODULES = [
  'features/body/index',
  'features/growth/index',
  'features/money/coins',
  'features/purse/index',
  'features/sheet/index',
  'features/shops/shopkeepers',
  'features/shorthand/index',
  'formats/index',
  'render/index',
  'runtime/rules',
  'store/reading',
  'store/schema',
  'store/writing',
];

/** What the simulator needs of the server. `load` imports a module by its path in `server`, without the extension. */
export async function gatherParts(load) {
  return Object.assign({ engine: await load('engine/index') }, ...(await Promise.all(MODULES.map(load))));
}
