export interface ScriptRun {
  /** The body of a function. */
  readonly code: string;
  /**
   * An expression that runs first: a function of `ask` that sets up the globals, and returns a function to be called
   * after the code.
   */
  readonly prelude: string;
  /** The clock may cut this off at any point, so it must leave the world as it is, but for the dice. */
  readonly ask: (question: string, json: string) => Answer;
  readonly mostSteps: number;
}

/** A complaint is thrown in the script. */
export type Answer = { readonly json: string } | { readonly complaint: string };

export interface Stop {
  /** `busy` is no fault of the script: there was no time left for it. */
  readonly cause: 'error' | 'steps' | 'depth' | 'memory' | 'time' | 'busy';
  /** For an `error`, what was thrown. */
  readonly message?: string;
  /** In the code, from 1, if it is known. */
  readonly line?: number;
}

export interface Outcome {
  readonly steps: number;
  readonly stop?: Stop;
}

/** Runs JavaScript that nobody has vouched for. The host supplies it. */
export interface Sandbox {
  /** Must have finished before anything else is called. */
  prepare(): Promise<void>;
  /** Compiles the code without running it. */
  check(code: string): Stop | undefined;
  /** Counts all the time that `work` takes against that pulse's allowance. Each `run` belongs inside it. */
  during(pulse: number, work: () => void): void;
  /** Nothing is left of one run in the next. */
  run(run: ScriptRun): Outcome;
}
