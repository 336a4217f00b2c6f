import type { ComponentChildren, VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { ControlsContext } from '../controls.ts';

interface Props {
  /** The key that it stands for, as in `key NAME`. */
  readonly name: string;
  /** For a button that shows only a sign. */
  readonly label?: string;
  readonly class?: string;
  readonly pressed?: boolean;
  readonly children: ComponentChildren;
}

/** Not a tab stop: a keyboard has the key itself. */
export function KeyButton({ name, label, pressed, children, ...rest }: Props): VNode {
  const { press } = useContext(ControlsContext);
  return (
    <button
      type="button"
      tabindex={-1}
      aria-label={label}
      aria-pressed={pressed}
      onClick={() => press(`key ${name}`)}
      {...rest}
    >
      {children}
    </button>
  );
}
