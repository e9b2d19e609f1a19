import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { SLOTS, type Slot } from '../../src/shapes/analysis.ts';
import type { Answer } from '../../src/shapes/answer.ts';
import type { SlotOverrides } from '../../src/shapes/question.ts';
import { counted, HEADINGS, readingNotes, readingOf } from '../../src/shapes/wording.ts';
import { Dialog } from '../parts/dialog.tsx';

interface Props {
  answer: Answer;
  onChange(frame: SlotOverrides): void;
}

/** The question as it was understood, each slot a chip that opens it for editing. */
export function Reading({ answer, onChange }: Props): VNode {
  const [editing, setEditing] = useState<Slot>();
  const firstEmpty = SLOTS.find((slot) => answer.frame[slot].length === 0);
  return (
    <section class="reading">
      <h2 class="unseen">{HEADINGS.reading}</h2>
      <div class="chips">
        {readingOf({ frame: answer.frame, classes: [] }).map(({ slot, text }) => (
          <button key={slot} type="button" class="chip" aria-haspopup="dialog" onClick={() => setEditing(slot)}>
            <span class={`slot-name ${slot}`}>{slot}</span> {text} <Members answer={answer} slot={slot} />
          </button>
        ))}
        <button
          type="button"
          class="chip add"
          aria-haspopup="dialog"
          onClick={() => setEditing(firstEmpty ?? SLOTS[0])}
        >
          Edit
        </button>
      </div>
      {readingNotes(answer).map((note) => (
        <p key={note} class="notice">
          {note}
        </p>
      ))}
      {editing && <SlotEditor {...{ answer, onChange, editing }} onClose={() => setEditing(undefined)} />}
    </section>
  );
}

/** A class has room here only for a count. The editor names its members. */
function Members({ answer, slot }: { answer: Answer; slot: Slot }): VNode | null {
  const count = answer.classes.filter((named) => named.slot === slot).reduce((sum, { total }) => sum + total, 0);
  return count > 0 ? <span class="members">+ {counted(count, 'kind')}</span> : null;
}

function SlotEditor({ answer, onChange, editing, onClose }: Props & { editing: Slot; onClose(): void }): VNode {
  const read = (slot: Slot): string => answer.frame[slot].map(({ text }) => text).join(' or ');
  const understood = new Map(readingOf(answer).map(({ slot, text }) => [slot, text]));
  // Only what was changed counts as typed, since typed slots are what PubMed may be sent.
  const [changes, setChanges] = useState<SlotOverrides>({});
  function submit(event: Event): void {
    event.preventDefault();
    onClose();
    onChange(changes);
  }
  return (
    <Dialog title="How the question is read" onClose={onClose}>
      <form class="fields" onSubmit={submit} autocomplete="off">
        {SLOTS.map((slot) => (
          <label key={slot}>
            <span class={`slot-name ${slot}`}>{slot}</span>
            <input
              autofocus={slot === editing}
              spellcheck={false}
              value={changes[slot] ?? read(slot)}
              onInput={(event) => setChanges({ ...changes, [slot]: event.currentTarget.value })}
            />
            {understood.has(slot) && <span class="quiet">Read as {understood.get(slot)}</span>}
          </label>
        ))}
        <p class="quiet">Empty a slot to widen the search.</p>
        <button type="submit" class="primary">
          Ask again
        </button>
      </form>
    </Dialog>
  );
}
