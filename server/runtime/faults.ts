import { ProgramFault } from '../features/programs/index.ts';
import { ScriptFault } from '../features/scripts/index.ts';
import type { WorldMessage } from '../protocol/link.ts';

export const APOLOGY = 'Sorry, that went wrong on our side. The fault has been logged.';

/** A builder's script is expected to fail now and then. Our own rules are not. */
export function faultLog(error: unknown): WorldMessage {
  if (error instanceof ScriptFault || error instanceof ProgramFault)
    return {
      type: 'log',
      level: 'warn',
      message: 'a script failed and was undone',
      fields: { problem: error.message },
    };
  const stack = error instanceof Error ? error.stack : String(error);
  return { type: 'log', level: 'error', message: 'a rule failed and was undone', fields: { stack } };
}
