import type { SocialDef, SocialScene } from '../../../engine/definitions.ts';
import type { Text } from '../../../protocol/text.ts';
import { templateOf } from '../dollar-codes.ts';
import type { Draft } from '../draft.ts';
import { tidy } from '../prose.ts';
import { endsEarly } from '../sections.ts';

const MOST_LINES = 8;
const END_OF_SECTION = /#0(?!\S)/y;
const END_OF_ENTRY = /#(?!\S)/y;
const AT_MARK = /(?=#(?:0|\$|[A-Z]{4,})?(?!\S)|$)/y;
const COMMAND_WORD = /^\p{L}[\p{L}\d_-]*$/u;

type Line = Text | undefined;

function scene(actor: Line, others: Line, target?: Line): SocialScene {
  return { ...(actor && { actor }), ...(target && { target }), ...(others && { others }) };
}

function socialOf(name: string, lines: readonly Line[]): SocialDef {
  const [alone, aloneSeen, aimed, aimedSeen, aimedFelt, notFound, self, selfSeen] = lines;
  return {
    name,
    alone: scene(alone, aloneSeen),
    ...((aimed ?? aimedSeen ?? aimedFelt) && { atTarget: scene(aimed, aimedSeen, aimedFelt) }),
    ...((self ?? selfSeen) && { atSelf: scene(self, selfSeen) }),
    ...(notFound && { notFound }),
  };
}

export function readSocials(draft: Draft): void {
  const { scanner } = draft;
  while (!scanner.match(END_OF_SECTION) && !endsEarly(draft, '#0')) {
    const start = scanner.start();
    const [name = ''] = scanner.restOfLine().toLowerCase().split(/\s/);
    const lines: Line[] = [];
    while (lines.length < MOST_LINES && !scanner.match(AT_MARK)) {
      const line = tidy(scanner.restOfLine());
      lines.push(line === '$' ? undefined : templateOf(draft.markup(line)));
    }
    scanner.match(END_OF_ENTRY);
    if (COMMAND_WORD.test(name)) draft.parts.socials.push(draft.from(start, socialOf(name, lines)));
    else draft.report('warning', start, `the social "${name.slice(0, 30)}" is left out, as its name is not a word.`);
  }
}
