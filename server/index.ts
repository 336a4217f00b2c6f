// What a plugin imports from "mudwright". Every name here is a promise to later releases, so each is listed by hand,
// and the parts that only a host needs (opening, saving and reloading a world) stay out.
export { z } from 'zod';

// Declaring a feature.
export {
  command,
  form,
  Hook,
  job,
  mode,
  setting,
  state,
  timer,
  trait,
  Vocabulary,
  wholeNumberSetting,
} from './engine/index.ts';
export type {
  Call,
  Command,
  Feature,
  Form,
  Job,
  Layer,
  Listener,
  Mode,
  ModeAnswer,
  Realm,
  Setting,
  StateSlot,
  Timer,
  Trait,
  VerbSource,
} from './engine/index.ts';

// Writing a rule.
export {
  allPlayers,
  areaIdOf,
  canSee,
  closeMode,
  defOf,
  Dice,
  didYouMean,
  DIRECTIONS,
  hasRole,
  here,
  isBusy,
  isOnline,
  isRefusal,
  keywordsOf,
  labelOf,
  literally,
  minutes,
  mobileDefOf,
  modeOf,
  nameOf,
  notify,
  objectDefOf,
  occupy,
  OPPOSITE,
  parseDirection,
  refOf,
  refuse,
  runCommand,
  seconds,
  showPlace,
  today,
  travel,
  WHOLE_WORLD,
} from './engine/index.ts';
export type {
  AreaDef,
  DefId,
  Direction,
  DoorState,
  Entity,
  ExitDef,
  HelpDef,
  MobileDef,
  ObjectDef,
  Owner,
  Refusal,
  RoomDef,
  Slots,
  ThingDef,
  Values,
  World,
} from './engine/index.ts';

// The engine's hooks.
export {
  areaLoaded,
  areaRemoved,
  concealing,
  conceals,
  distinguishes,
  encloses,
  erasing,
  placeShown,
  playerConnected,
  playerCreated,
  playerDisconnected,
  removing,
  travelled,
} from './engine/index.ts';

// The built-in features' hooks and small rules.
export { doorState, isShut, setDoorState } from './features/doors/index.ts';
export { dropped, dropping, given, giving, taken, taking } from './features/items/index.ts';
export { inspecting, roomLineOf, roomView } from './features/looking/index.ts';
export { exitsOf, exitTowards, moving, targetOf, transport } from './features/movement/index.ts';
export { gauging, offering, statusFacts } from './features/panels/index.ts';
export { scoreRows } from './features/player/index.ts';
export { coinsOf, earn, spend } from './features/purse/index.ts';
export { said } from './features/speech/index.ts';

// Games.
export { whyBadStake, whyNoChance } from './games/chance/index.ts';
export { gameCalled, gameFinished, roundGame, tableGame } from './games/table/index.ts';
export type {
  Contestant,
  FinishedGame,
  Game,
  Level,
  MoveRules,
  Outcome,
  PartMove,
  RoundGame,
  Picture,
  Score,
  ScoreFormat,
  Seat,
} from './games/table/index.ts';

// Text and views.
export type { Action, BoardCell, BoardPiece, BoardView } from './protocol/board-view.ts';
export type { Gauge, Offer } from './protocol/panels.ts';
export type { TabletopView } from './protocol/tabletop-view.ts';
export { capitalise, counted, joinText, listInWords, plain, type Span, type Text } from './protocol/text.ts';
export type { View } from './protocol/views.ts';
