import { command, refuse } from '../../engine/index.ts';
import { joinText, plain } from '../../protocol/text.ts';
import { holds } from './conditions.ts';
import { areasWithProgress, own, progressOf, updateProgress } from './progress.ts';
import { hintsTrait, questsTrait } from './traits.ts';

export const journal = command({
  syntax: 'journal',
  aliases: ['quests'],
  group: 'You',
  role: 'player',
  help: 'Read your journal of quests.',
  run({ world, actor }) {
    const entries = areasWithProgress({ world, actor }).flatMap((id) => {
      const area = world.atlas.areas.get(id);
      if (!area) return [];
      const occasion = { world, actor, area };
      return (questsTrait.of(area) ?? []).flatMap(({ id: quest, name, notes }) => {
        const stage = own(progressOf(occasion).quests, quest);
        const items = notes.filter((note) => holds(occasion, note.if)).map(({ text }) => text);
        return stage
          ? { isDone: stage === 'done', title: stage === 'done' ? joinText([name, ' (done)']) : name, items }
          : [];
      });
    });
    if (entries.length === 0) return world.reply(actor, "{Actor's} journal is empty.", {}, 'quest');
    for (const { title, items } of entries.toSorted((a, b) => Number(b.isDone) - Number(a.isDone))) {
      world.show(actor, { kind: 'list', topic: 'quest', title, items });
    }
  },
});

export const hint = command({
  syntax: 'hint',
  group: 'You',
  role: 'player',
  spelledOut: true,
  help: 'Get a nudge when you are stuck. Ask again for more.',
  run({ world, actor }) {
    const area = world.atlas.areaOf(String(actor.place));
    const occasion = area && { world, actor, area };
    const steps = occasion && hintsTrait.of(area)?.find((each) => holds(occasion, each.if))?.steps;
    if (!occasion || !steps) return refuse('There is no hint for this.');
    const { hints } = progressOf(occasion);
    const key = plain(steps[0] ?? '');
    const step = Math.min((own(hints, key) ?? 0) + 1, steps.length);
    updateProgress(occasion, { hints: { ...hints, [key]: step } });
    world.reply(
      actor,
      'Hint {step} of {steps}: {text}',
      { step, steps: steps.length, text: steps[step - 1] ?? '' },
      'hint',
    );
  },
});
