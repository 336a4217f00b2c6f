import { Vocabulary, type Entity, type Form, type VerbSource, type World } from '../../engine/index.ts';

/** Gives core commands more forms, which are tried first, wherever `applies` holds. */
export function extraForms(forms: readonly Form[], applies: (world: World, actor: Entity) => boolean): VerbSource {
  const byCore = new WeakMap<Vocabulary, Vocabulary>();

  function extend(core: Vocabulary): Vocabulary {
    const commands = core.commands.flatMap((usual) => {
      const extra = forms.filter(({ verb }) => verb === usual.verb);
      return extra.length > 0 ? [{ ...usual, forms: [...extra, ...usual.forms] }] : [];
    });
    const extended = new Vocabulary(commands);
    byCore.set(core, extended);
    return extended;
  }

  return {
    layer: 'things',
    vocabulary: (world, actor) =>
      applies(world, actor) ? (byCore.get(world.rules.core) ?? extend(world.rules.core)) : undefined,
  };
}
