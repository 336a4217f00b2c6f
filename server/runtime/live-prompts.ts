import { modeOf, promptFor, type Entity, type Feature, type World } from '../engine/index.ts';
import { opponentOf } from '../features/combat/index.ts';
import { vitalsChanged } from '../features/sheet/index.ts';
import type { WorldMessage } from '../protocol/link.ts';
import type { Prompt } from '../protocol/views.ts';
import type { Session, Sessions } from './sessions.ts';

/** Keeps prompts true between commands. Only those who are hurt, healed or fighting cost anything. */
export class LivePrompts {
  readonly #stirred = new Set<Entity>();
  readonly #shown = new WeakMap<Session, Prompt>();

  readonly feature: Feature = {
    name: 'live-prompts',
    listeners: [
      vitalsChanged.listen((world, { character }) => {
        for (const each of [character, opponentOf(world, character)]) {
          if (each?.kind === 'player') this.#stirred.add(each);
        }
      }),
    ],
  };

  noteShown(session: Session | undefined, prompt: Prompt): void {
    if (session) this.#shown.set(session, prompt);
  }

  takeUpdates(world: World, sessions: Sessions): WorldMessage[] {
    const updates: WorldMessage[] = [];
    for (const player of this.#stirred) {
      const session = sessions.of(player);
      // A fighter is watched until the fight is over, however it ends.
      if (!session || !opponentOf(world, player)) this.#stirred.delete(player);
      const shown = session && this.#shown.get(session);
      if (!session || !shown || modeOf(world, player)) continue;
      const prompt = { ...shown, text: promptFor(world, player).text };
      if (prompt.text === shown.text) continue;
      this.#shown.set(session, prompt);
      updates.push({ type: 'prompt', session: session.peer.session, prompt });
    }
    return updates;
  }
}
