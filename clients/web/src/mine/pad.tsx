import type { VNode } from 'preact';
import { TOOLS, type MinerStatus, type Tool } from '../../../../server/protocol/mine-views.ts';
import { KeyButton } from '../sheets/key-button.tsx';

const TOOL_KEYS: Readonly<Record<Tool, { name: string; label: string; cap: string }>> = {
  hand: { name: 'space', label: 'Hand', cap: 'Space' },
  pickaxe: { name: 'p', label: 'Pickaxe', cap: 'P' },
  drill: { name: 'd', label: 'Drill', cap: 'D' },
  tnt: { name: 't', label: 'TNT', cap: 'T' },
};

const WAYS = [
  { name: 'y', label: 'Up left', turn: -45 },
  { name: 'up', label: 'Up', turn: 0 },
  { name: 'u', label: 'Up right', turn: 45 },
  { name: 'left', label: 'Left', turn: -90 },
  { name: 'enter', label: 'Use', turn: undefined },
  { name: 'right', label: 'Right', turn: 90 },
  { name: 'b', label: 'Down left', turn: -135 },
  { name: 'down', label: 'Down', turn: 180 },
  { name: 'n', label: 'Down right', turn: 135 },
];

const OTHER_KEYS = [
  { name: 'h', label: 'Hook', cap: 'H' },
  { name: '=', label: 'Recharge', cap: '=' },
  { name: 's', label: 'Surface', cap: 'S' },
  { name: 'l', label: 'Look', cap: 'L' },
  { name: 'j', label: 'Journal', cap: 'J' },
  { name: 'escape', label: 'Menu', cap: 'Esc' },
];

function Arrow({ turn }: { turn: number }): VNode {
  return (
    <svg viewBox="-8 -8 16 16" aria-hidden="true">
      <path d="M0-7 6 0H2V7H-2V0H-6Z" transform={`rotate(${turn})`} />
    </svg>
  );
}

function Cap({ text }: { text: string }): VNode {
  return <kbd aria-hidden="true">{text}</kbd>;
}

/** A charged place has a bolt, an empty one is hollow, and one above the level is a dot. */
function Power({ status: { power, mostPower, charge } }: { status: MinerStatus }): VNode {
  return (
    <div class="power">
      <KeyButton name={String(Math.max(power - 1, 1))} label="Less power">
        −
      </KeyButton>
      <p>
        Power {power}, charge {charge}
        <span class="cells" aria-hidden="true">
          {Array.from({ length: mostPower }, (_, index) => (
            <i class={index < charge ? 'charged' : index < power ? 'empty' : undefined} />
          ))}
        </span>
      </p>
      <KeyButton name={String(Math.min(power + 1, mostPower))} label="More power">
        +
      </KeyButton>
    </div>
  );
}

export function Pad({ status, tool }: { status: MinerStatus; tool: Tool | undefined }): VNode {
  function wayButton({ name, label, turn }: (typeof WAYS)[number]): VNode {
    const isDiagonal = turn !== undefined && turn % 90 !== 0;
    if (isDiagonal && !status.aiming) return <span />;
    if (turn === undefined) {
      return (
        <KeyButton name={name} class="go" pressed={status.aiming === true}>
          {label}
          <Cap text="Enter" />
        </KeyButton>
      );
    }
    return (
      <KeyButton name={name} label={label}>
        <Arrow turn={turn} />
        {isDiagonal && <Cap text={name.toUpperCase()} />}
      </KeyButton>
    );
  }

  return (
    <div class="pad">
      <div class="directions" role="group" aria-label="Directions">
        {WAYS.map(wayButton)}
      </div>
      <div class="tools" role="group" aria-label="Tools">
        {TOOLS.map((each) => (
          <KeyButton name={TOOL_KEYS[each].name} pressed={each === tool}>
            {TOOL_KEYS[each].label}
            <Cap text={TOOL_KEYS[each].cap} />
          </KeyButton>
        ))}
      </div>
      <Power status={status} />
      <div class="others">
        {OTHER_KEYS.map(({ name, label, cap }) => (
          <KeyButton name={name}>
            {label}
            <Cap text={cap} />
          </KeyButton>
        ))}
      </div>
    </div>
  );
}
