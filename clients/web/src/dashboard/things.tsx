import type { ComponentChildren, VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { HerePanel, ItemsPanel, PanelThing, StatusPanel } from '../../../../server/protocol/panels.ts';
import { capitalise, plain } from '../../../../server/protocol/text.ts';
import { ActionsContext, type Subject } from '../actions/subject.ts';
import { keepFocus } from '../controls.ts';

type Mark = 'player' | 'creature' | 'object';

function Opener(props: { subject: Subject; label?: string; mark?: Mark; children: ComponentChildren }): VNode {
  const open = useContext(ActionsContext);
  return (
    <li>
      <button
        type="button"
        aria-haspopup="menu"
        aria-label={props.label}
        data-is={props.mark}
        onMouseDown={keepFocus}
        onClick={(event) => open(props.subject, event)}
      >
        {props.children}
      </button>
    </li>
  );
}

function Thing({ thing, mark, note }: { thing: PanelThing; mark: Mark; note?: string }): VNode {
  const { ref, count = 1 } = thing;
  const name = plain(thing.name);
  return (
    <Opener subject={{ ref, name }} mark={mark}>
      <span>{capitalise(name)}</span>
      {count > 1 && <small> ×{count}</small>}
      {note && <small> {note}</small>}
    </Opener>
  );
}

export function HerePane({ here }: { here: HerePanel }): VNode {
  return (
    <>
      <h2>Here</h2>
      {here.characters.length === 0 && <p class="hint">Nobody else is here.</p>}
      <ul class="things">
        {here.characters.map((one) => (
          <Thing
            key={one.ref}
            thing={one}
            mark={one.player ? 'player' : 'creature'}
            note={one.player ? 'player' : undefined}
          />
        ))}
        {here.objects.map((one) => (
          <Thing key={one.ref} thing={one} mark="object" />
        ))}
      </ul>
      <ul class="doorways" aria-label="Ways out">
        {here.exits.map(({ direction, closed }) => {
          const words = closed ? `${direction} (closed)` : direction;
          return (
            <Opener key={direction} subject={{ direction }} label={`Exit ${words}`}>
              {words}
            </Opener>
          );
        })}
      </ul>
    </>
  );
}

export function ItemsPane({ items, status }: { items: ItemsPanel; status: StatusPanel | undefined }): VNode {
  return (
    <>
      <h2>Inventory</h2>
      {items.carried.length === 0 && <p class="hint">You carry nothing.</p>}
      <ul class="things">
        {items.carried.map((one) => (
          <Thing key={one.ref} thing={one} mark="object" />
        ))}
      </ul>
      {items.worn.length > 0 && <h2>Equipment</h2>}
      <ul class="things">
        {items.worn.map((one) => (
          <Thing key={one.ref} thing={one} mark="object" note={one.slot} />
        ))}
      </ul>
      {status && status.facts.length > 0 && (
        <dl class="standing">
          {status.facts.map(({ key, label, value }) => (
            <div key={key}>
              <dt>{capitalise(label)}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
    </>
  );
}
