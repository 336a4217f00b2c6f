import type { ComponentChildren, VNode } from 'preact';
import { useCallback, useContext, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { clamp } from '../../../../server/protocol/numbers.ts';
import type { Offer } from '../../../../server/protocol/panels.ts';
import { capitalise } from '../../../../server/protocol/text.ts';
import { ControlsContext } from '../controls.ts';
import type { Facts } from '../session/facts.ts';
import { roveAmongButtons } from './roving.ts';
import { ActionsContext, offersFor, type Subject } from './subject.ts';

const MARGIN_PX = 6;

interface Opened {
  readonly subject: Subject;
  readonly anchor: DOMRect;
  /** What had the focus, and gets it back. */
  readonly opener: Element | null;
}

function place(menu: HTMLElement, anchor: DOMRect): void {
  const { offsetWidth: width, offsetHeight: height } = menu;
  const fitsBelow = anchor.bottom + height + 2 * MARGIN_PX < innerHeight;
  const top = fitsBelow ? anchor.bottom + MARGIN_PX : anchor.top - height - MARGIN_PX;
  menu.style.top = `${Math.max(MARGIN_PX, top)}px`;
  menu.style.left = `${clamp(anchor.left, MARGIN_PX, innerWidth - width - MARGIN_PX)}px`;
}

function Menu(props: { opened: Opened; offers: readonly Offer[]; onClose: () => void }): VNode {
  const { subject, anchor, opener } = props.opened;
  const { send, sendAs, suggest } = useContext(ControlsContext);
  // They hold still, so that the one under the pointer is not swapped for another.
  const [offers] = useState(props.offers);
  const menu = useRef<HTMLDivElement>(null);
  const name = 'ref' in subject ? subject.name : subject.direction;

  useLayoutEffect(() => {
    if (!menu.current) return;
    place(menu.current, anchor);
    menu.current.querySelector('button')?.focus();
  }, []);

  function close(): void {
    if (opener instanceof HTMLElement) opener.focus();
    props.onClose();
  }

  function take({ command }: Offer): void {
    close();
    if (command.endsWith(' ')) suggest(command);
    else if ('ref' in subject)
      sendAs(
        command,
        command.replace(subject.ref, () => name),
      );
    else send(command);
  }

  return (
    <div
      ref={menu}
      class="actions floating"
      role="menu"
      aria-label={capitalise(name)}
      onMouseDown={(event) => event.preventDefault()}
      onFocusOut={({ relatedTarget: next, currentTarget }) => {
        if (!(next instanceof Node && currentTarget.contains(next))) props.onClose();
      }}
      onKeyDown={(event) => {
        if (event.key !== 'Escape' && event.key !== 'Tab') return roveAmongButtons(event);
        event.preventDefault();
        close();
      }}
    >
      <p aria-hidden="true">{capitalise(name)}</p>
      {offers.map((offer) => (
        <button type="button" role="menuitem" tabindex={-1} onClick={() => take(offer)}>
          {capitalise(offer.label)}
        </button>
      ))}
      {offers.length === 0 && (
        <button type="button" role="menuitem" tabindex={-1} aria-disabled="true" onClick={close}>
          You have left that place
        </button>
      )}
    </div>
  );
}

/** Lets every name and exit inside it open a menu of what the world offers for it now. */
export function Actions(props: { facts: Facts; room: string | undefined; children: ComponentChildren }): VNode {
  const [opened, setOpened] = useState<Opened & { readonly at: number }>();
  const open = useCallback((subject: Subject, { currentTarget, timeStamp }: MouseEvent) => {
    if (!(currentTarget instanceof Element)) return;
    const anchor = currentTarget.getBoundingClientRect();
    // Leaving an open menu by a click on another name keeps the first opener.
    const inMenu = document.activeElement?.closest('.actions');
    const focused = document.activeElement;
    setOpened((last) => ({ subject, anchor, at: timeStamp, opener: inMenu && last ? last.opener : focused }));
  }, []);
  return (
    <ActionsContext.Provider value={open}>
      {props.children}
      {opened && (
        <Menu
          key={opened.at}
          opened={opened}
          offers={offersFor(opened.subject, props.facts, props.room)}
          onClose={() => setOpened((last) => (last === opened ? undefined : last))}
        />
      )}
    </ActionsContext.Provider>
  );
}
