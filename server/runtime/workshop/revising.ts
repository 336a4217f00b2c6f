import type { TraitKey } from '../../engine/index.ts';
import { isMapping, yesOrNo } from '../../engine/written.ts';
import { applyEdits } from '../../formats/native/editing/index.ts';
import { YamlFile } from '../../formats/native/yaml.ts';
import type { AreaEdit } from '../../protocol/building.ts';
import { refused, type Report } from '../../protocol/control.ts';
import { problemLines } from '../world-files.ts';

export interface Revision {
  readonly area: string;
  readonly text: string;
  readonly edits: readonly AreaEdit[];
  readonly mustStayDraft: boolean;
  /** What `startsWorld` must go on saying, as it reaches beyond the area. Absent for an admin. */
  readonly startsWorld?: boolean;
}

/** Makes the edits, and refuses a text that says what its writer may not. Mistakes in it are left for the reader. */
export function revise(revision: Revision, traits: readonly TraitKey[]): Report {
  const { area, edits, mustStayDraft, startsWorld } = revision;
  const edited = edits.length > 0 ? applyEdits(revision.text, area, edits, traits) : revision;
  if ('refused' in edited) return refused(edited.refused);
  const { text } = edited;
  const loaded = new YamlFile(text).load();
  if ('faults' in loaded) {
    const problems = loaded.faults.map(
      ({ line, message }) => ({ severity: 'error', file: `${area}.yaml`, line, message }) as const,
    );
    return { ok: false, lines: problemLines(problems), problems };
  }
  const { data } = loaded;
  if (!isMapping(data)) return refused('That text is not an area in the native format, which has a "rooms:" list.');
  const says = (key: string): boolean => yesOrNo.safeParse(data[key]).data === true;
  if (mustStayDraft && !says('draft')) return refused(`A draft is opened by "area publish ${area}", which checks it.`);
  if (startsWorld !== undefined && startsWorld !== says('startsWorld')) {
    return refused('Only an admin may change where new characters begin.');
  }
  return { ok: true, lines: [], source: { file: `${area}.yaml`, text, fingerprint: '' } };
}
