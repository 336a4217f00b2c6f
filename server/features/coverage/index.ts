import { Hook, type AreaDef } from '../../engine/index.ts';

/** One use of something that a feature may give effect to, such as the spell `armor`. */
export interface Use {
  readonly kind: string;
  readonly name: string;
}

/** Answer what an area uses beyond its definitions' plain fields. It is asked of a world that has no areas. */
export const areaUses = new Hook<{ readonly area: AreaDef }, readonly Use[]>();
