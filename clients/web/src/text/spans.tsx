import type { ComponentChildren, VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { spansOf, type Span, type Text } from '../../../../server/protocol/text.ts';
import { ActionsContext, type Subject } from '../actions/subject.ts';
import { ControlsContext, keepFocus } from '../controls.ts';
import { blocksOf } from './blocks.ts';

/**
 * A pointer's short way to something that can be typed. To a keyboard or a screen reader it is plain text:
 * a tab stop and the word "button" at every name would bury the story.
 */
function Shortcut({ onClick, children }: { onClick: (event: MouseEvent) => void; children: ComponentChildren }): VNode {
  return (
    <span class="shortcut" onMouseDown={keepFocus} onClick={onClick}>
      {children}
    </span>
  );
}

/** A name or an exit that offers its actions. The Here and Items panels offer the same to a keyboard. */
export function Offering({ subject, children }: { subject: Subject; children: ComponentChildren }): VNode {
  const open = useContext(ActionsContext);
  return <Shortcut onClick={(event) => open(subject, event)}>{children}</Shortcut>;
}

function Styled({ span }: { span: Span }): VNode {
  const { text, colour, role, bold } = span;
  if (!colour && !role && !bold) return <>{text}</>;
  return (
    <span data-colour={colour} data-role={role} class={bold ? 'bold' : undefined}>
      {text}
    </span>
  );
}

function Clickable({ span }: { span: Span }): VNode {
  const { suggest } = useContext(ControlsContext);
  const styled = <Styled span={span} />;
  if (span.role === 'command') return <Shortcut onClick={() => suggest(span.text)}>{styled}</Shortcut>;
  if (span.ref === undefined) return styled;
  return <Offering subject={{ ref: span.ref, name: span.text }}>{styled}</Offering>;
}

export function Spans({ text }: { text: Text }): VNode {
  return (
    <>
      {spansOf(text).map((span) => (
        <Clickable span={span} />
      ))}
    </>
  );
}

/** Text that may run to many lines, and may have been laid out for a terminal. */
export function Passage({ text }: { text: Text }): VNode {
  return (
    <>
      {blocksOf(text).map((block) =>
        block.shape === 'prose' ? (
          <p class="prose">
            <Spans text={block.text} />
          </p>
        ) : (
          <pre class={block.shape} aria-hidden={block.shape === 'art'} style={{ '--width': block.width }}>
            <Spans text={block.text} />
          </pre>
        ),
      )}
    </>
  );
}
