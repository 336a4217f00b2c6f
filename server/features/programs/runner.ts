import { canSee, didYouMean, type Entity, type World } from '../../engine/index.ts';
import { CHECKS } from './checks.ts';
import { MOB_COMMANDS, mobCommandName } from './commands/index.ts';
import { ProgramFault, report } from './faults.ts';
import { othersHere } from './finding.ts';
import { libraryOf, type Program } from './library.ts';
import { runOrdinary } from './ordinary.ts';
import { parseProgram, type Clause, type Statement, type Test } from './parser.ts';
import { Mistake, type Cast, type Run } from './run.ts';
import { SMAUG_CHECKS } from './smaug/checks.ts';
import { SMAUG_COMMANDS, smaugCommandName } from './smaug/commands.ts';
import { actingFor, type Host } from './stand-in.ts';
import { remembered, targetOf } from './variables.ts';

const MOST_STEPS = 1000;
const MOST_AT = 5;
export const DEEPEST = 5;

/** A program and all that it sets off. They share a budget, and stand or fall together. */
interface Chain {
  steps: number;
  depth: number;
  isWhisking: boolean;
  readonly warnings: ProgramFault[];
  /** Kept here as well as thrown, because a rule between two programs may catch it. */
  fault?: ProgramFault;
}

const chains = new WeakMap<World, Chain>();

export function runningChain(world: World): Readonly<Pick<Chain, 'depth' | 'isWhisking'>> | undefined {
  return chains.get(world);
}

class Performance {
  readonly #chain: Chain;
  readonly #program: Program;
  readonly #run: Run;
  #line = 1;
  #within = 0;
  #bystander: Entity | undefined;

  constructor(world: World, chain: Chain, program: Program, self: Entity, cast: Cast) {
    this.#chain = chain;
    this.#program = program;
    const players = (): Entity[] =>
      othersHere({ world, self }).filter((each) => each.kind === 'player' && canSee(world, self, each));
    this.#run = {
      ...cast,
      world,
      self,
      areaId: program.area.id,
      dialect: program.dialect,
      bystander: () => (this.#bystander ??= world.dice.pick(players())),
      perform: (line) => this.#performWithin(line),
      call: (label, others) => this.#call(label, others),
      step: () => this.#step(),
      warn: (cause) => void chain.warnings.push(new ProgramFault(program, this.#line, 'skipped', cause)),
      unannounced(move) {
        const before = chain.isWhisking;
        chain.isWhisking = true;
        try {
          move();
        } finally {
          chain.isWhisking = before;
        }
      },
    };
  }

  play(): void {
    const { world, self, actor } = this.#run;
    const { mistake, statements, dialect } = this.#program;
    const chain = this.#chain;
    chain.depth += 1;
    try {
      this.#line = mistake?.line ?? 1;
      if (mistake && !dialect) throw new Mistake(mistake.cause);
      if (mistake) this.#run.warn(mistake.cause);
      if (chain.depth > DEEPEST) throw new Mistake(`programs may call or set off programs only ${DEEPEST} deep.`);
      if (actor && !targetOf(world, self)) world.set(remembered, self, actor.id);
      this.#block(statements);
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      chain.fault ??= new ProgramFault(this.#program, this.#line, 'was stopped at', error.message);
      throw chain.fault;
    } finally {
      chain.depth -= 1;
    }
  }

  #step(): void {
    if (this.#chain.fault) throw this.#chain.fault;
    this.#chain.steps += 1;
    if (this.#chain.steps > MOST_STEPS) throw new Mistake(`it took more than ${MOST_STEPS} steps.`);
  }

  /** False once the program is over. */
  #block(statements: readonly Statement[]): boolean {
    const { world, self } = this.#run;
    return statements.every((statement) => {
      if (statement.kind === 'stop' || !world.entity(self.id)) return false;
      if (statement.kind === 'if')
        return this.#block(this.#holds(statement.tests) ? statement.ifSo : (statement.ifNot ?? []));
      if (this.#within === 0) this.#line = statement.line;
      this.#step();
      const { kind, name, rest } = statement;
      if (this.#program.dialect) this.#leniently(() => this.#smaugLine(statement));
      else if (kind === 'command') runOrdinary(this.#run, self, name, rest);
      else known(MOB_COMMANDS, mobCommandName(name), 'mob command')(this.#run, rest);
      return true;
    });
  }

  /** SMAUG passes over a line that it cannot carry out, and its programs count on that. */
  #leniently<Result>(action: () => Result): Result | undefined {
    let result: Result | undefined;
    try {
      this.#run.world.atomically(() => void (result = action()));
    } catch (error) {
      if (!(error instanceof Mistake) || this.#chain.steps > MOST_STEPS) throw error;
      this.#run.warn(error.message);
    }
    return result;
  }

  #smaugLine({ name: word, rest }: Clause): void {
    const name = smaugCommandName(word);
    if (name === undefined) runOrdinary(this.#run, this.#run.self, word, rest);
    else known(SMAUG_COMMANDS, name, 'command')(this.#run, rest);
  }

  #holds(tests: readonly Test[]): boolean {
    return tests.reduce((soFar, { line, name, rest, join }) => {
      if (this.#within === 0) this.#line = line;
      this.#step();
      const holds = this.#program.dialect
        ? this.#leniently(() => known(SMAUG_CHECKS, name, 'check')(this.#run, rest)) === true
        : known(CHECKS, name, 'check')(this.#run, rest);
      return join === 'or' ? soFar || holds : soFar && holds;
    }, false);
  }

  #performWithin(line: string): void {
    if (this.#within === MOST_AT) throw new Mistake(`"mob at" may be nested only ${MOST_AT} deep.`);
    this.#within += 1;
    try {
      this.#block(parseProgram(line, this.#program.dialect).statements);
    } finally {
      this.#within -= 1;
    }
  }

  #call(label: string, cast: Cast): void {
    const { world, self, areaId } = this.#run;
    const { programs } = libraryOf(world.atlas);
    const program = programs.get(`${areaId}:${label.toLowerCase()}`) ?? programs.get(label.toLowerCase());
    if (!program) throw new Mistake(`there is no program "${label}".`);
    new Performance(world, this.#chain, program, self, cast).play();
  }
}

function known<Entry>(table: ReadonlyMap<string, Entry>, name: string, noun: string): Entry {
  const entry = table.get(name);
  if (!entry) throw new Mistake(`there is no ${noun} "${name}".${didYouMean(name, [...table.keys()])}`);
  return entry;
}

/** Runs a program, all or nothing. `depth` counts the programs of earlier pulses that led to it. */
export function runProgram(world: World, program: Program, host: Host, cast: Cast, depth = 0): void {
  const play = (chain: Chain): void =>
    actingFor(world, host, (self) => new Performance(world, chain, program, self, cast).play());
  const running = chains.get(world);
  if (running) return play(running);
  const chain: Chain = { steps: 0, depth, isWhisking: false, warnings: [] };
  chains.set(world, chain);
  try {
    world.atomically(() => {
      play(chain);
      if (chain.fault) throw chain.fault;
    });
  } catch (error) {
    if (!(error instanceof ProgramFault)) throw error;
    report(world, error);
  } finally {
    chains.delete(world);
  }
  for (const warning of chain.warnings) report(world, warning);
}
