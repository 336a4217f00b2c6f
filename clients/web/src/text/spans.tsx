import type { ComponentChildren, VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { plain, spansOf, type Span, type Text } from '../../../../server/protocol/text.ts';
import { ControlsContext, keepFocus } from '../controls.ts';
import { blocksOf } from './blocks.ts';

/**
 * A pointer's short way to something that can be typed. To a keyboard or a screen reader it is plain text:
 * a tab stop and the word "button" at every name would bury the story.
 */
function Shortcut({ onClick, children }: { onClick: () => void; children: ComponentChildren }): VNode {
  return (
    <span class="shortcut" onMouseDown={keepFocus} onClick={onClick}>
      {children}
    </span>
  );
}

export function LookAt(props: { target: string; name: Text; children: ComponentChildren }): VNode {
  const { sendAs } = useContext(ControlsContext);
  const look = (): boolean => sendAs(`look ${props.target}`, `look at ${plain(props.name)}`);
  return <Shortcut onClick={look}>{props.children}</Shortcut>;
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
  return (
    <LookAt target={span.ref} name={span.text}>
      {styled}
    </LookAt>
  );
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
          <pre class={block.shape} style={{ '--width': block.width }}>
            <Spans text={block.text} />
          </pre>
        ),
      )}
    </>
  );
}
