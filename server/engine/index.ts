// The engine's public face. Features import from here, and the package exports it for plugins.
export { Atlas, type Catalogue } from './atlas.ts';
export { setToday, today } from './calendar.ts';
export { command, form, type Call, type Command, type Form } from './commands/command.ts';
export { handleInput, runAs, runCommand } from './commands/dispatch.ts';
export { availableCommands, findCommand } from './commands/lookup.ts';
export { answeringTo, labelAmongOthers, parseNaming, pickNamed, type Naming } from './commands/naming.ts';
export { inAnyArea, perArea, perEdition } from './per-edition.ts';
export { perEntity } from './per-entity.ts';
export { inScope, notFound, type Search } from './commands/scopes.ts';
export { Vocabulary } from './commands/vocabulary.ts';
export { askWhichOne } from './commands/which-one.ts';
export * from './definitions.ts';
export { Dice } from './dice.ts';
export * from './directions.ts';
export type { Entity } from './entities.ts';
export { erase, ERASED_NAME, erasing, exporting, withoutName } from './erasure.ts';
export * from './events.ts';
export type { Feature, Layer, Realm, VerbSource } from './feature.ts';
export { Hook, type Listener } from './hooks.ts';
export * from './identity.ts';
export { doJobsNow, finishJob, isWanted, job, pendingJobs, type Job, type PendingJob } from './jobs.ts';
export type { Touched } from './journal.ts';
export { isInKeyMode, setKeyMode } from './key-mode.ts';
export { textSchema, valuesSchema } from './kept-definitions.ts';
export { closeMode, mode, modeOf, type Mode, type ModeAnswer } from './modes.ts';
export {
  allPlayers,
  connect,
  createPlayer,
  disconnect,
  isBusy,
  isOnline,
  notify,
  occupy,
  playerCalled,
  preferences,
  promptFor,
  retire,
  setRole,
} from './players.ts';
export * from './refusal.ts';
export { describePlan, planReload, type ReloadPlan } from './reload-plan.ts';
export { describeTouched } from './reload-touches.ts';
export { applyReload, isPristine, openWorld, type Settlement } from './reload.ts';
export { bulkOf, spaceIn, thingsInRoom, whyRoomIsFull } from './room-space.ts';
export { Rulebook } from './rulebook.ts';
export type * from './saved.ts';
export { literally } from './sentence.ts';
export * from './settings.ts';
export { state, WHOLE_WORLD, type Owner, type StateSlot } from './state.ts';
export { closest, didYouMean } from './suggest.ts';
export type { Input, Tap } from './tap.ts';
export { wordFor, type Telling } from './telling.ts';
export { minutes, PULSE_MS, seconds, timer, type DueTimer, type Timer } from './timers.ts';
export type { Weight } from './telling.ts';
export { trait, type Trait, type TraitKey, type TraitSite } from './traits.ts';
export { here, homeRoom, isStash, showPlace, stashOf, travel, whyClosed } from './travel.ts';
export { freshWorld, type Delivery, type Holder, type World, type WorldSetup } from './world.ts';
export * as written from './written.ts';
