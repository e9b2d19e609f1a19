import type { VNode } from 'preact';
import type { Slot } from '../../src/shapes/analysis.ts';
import { type Mark, segmentsOf } from './segments.ts';

/** Text with its marks. It is only ever text: markup in a record is shown as written. */
export function Marked({ text, marks, offset }: { text: string; marks: Mark[]; offset?: number }): VNode {
  return (
    <>
      {segmentsOf(text, marks, offset).map(({ text, kinds }) =>
        kinds.length === 0 ? (
          text
        ) : (
          <mark class={kinds.join(' ')} title={kinds.join(', ')}>
            {text}
          </mark>
        ),
      )}
    </>
  );
}

/** Says in words what the underlines show. */
export function SlotList({ slots }: { slots: { slot: Slot; text: string }[] }): VNode | null {
  if (slots.length === 0) return null;
  return (
    <dl class="slot-list">
      {slots.map(({ slot, text }) => (
        <div key={slot}>
          <dt>
            <mark class={slot}>{slot}</mark>
          </dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}
