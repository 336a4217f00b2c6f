import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { applyChoice, rememberChoice, rememberedChoice, SIZES, THEMES, type DisplayChoice } from './choice.ts';

export function DisplayMenu(): VNode {
  const [choice, setChoice] = useState(rememberedChoice);
  useLayoutEffect(() => applyChoice(choice), [choice]);

  function choose(change: Partial<DisplayChoice>): void {
    setChoice({ ...choice, ...change });
    rememberChoice({ ...choice, ...change });
  }

  return (
    <>
      <button type="button" class="quiet" popovertarget="display">
        Display
      </button>
      <div id="display" class="floating" popover="auto">
        <fieldset>
          <legend>Theme</legend>
          {THEMES.map(({ value, label }) => (
            <label>
              <input
                type="radio"
                name="theme"
                checked={choice.theme === value}
                onChange={() => choose({ theme: value })}
              />
              {label}
            </label>
          ))}
        </fieldset>
        <label for="text-size">Text size</label>
        <select
          id="text-size"
          value={choice.size}
          onChange={(event) => choose({ size: Number(event.currentTarget.value) })}
        >
          {SIZES.map((size) => (
            <option value={size}>{Math.round(size)}%</option>
          ))}
        </select>
      </div>
    </>
  );
}
