import type { VNode } from 'preact';
import type { Answer, Evidence } from '../../src/shapes/answer.ts';
import { citationNumber, citationOf, DIGEST_MARK, linkOf, studyOf } from '../../src/shapes/wording.ts';
import { Dialog } from '../parts/dialog.tsx';
import { Marked, SlotList } from '../parts/marked.tsx';

const FINDING_SLOTS = ['intervention', 'comparator', 'outcome'] as const;

/** A quote in its abstract, with the sentence and the finding's slots marked. */
export function SourceDialog(props: { answer: Answer; evidence: Evidence; onClose(): void }): VNode {
  const { answer, evidence, onClose } = props;
  const number = citationNumber(answer, evidence.doc);
  const document = answer.documents[number - 1];
  const slots = FINDING_SLOTS.flatMap((slot) => {
    const mention = evidence.finding?.[slot];
    return mention ? [{ ...mention, slot, kind: slot }] : [];
  });
  const marks = [{ start: evidence.start, end: evidence.end, kind: 'quoted' }, ...slots];
  // A quote's offsets count into the title, a blank line and the abstract.
  const abstractStart = `${document.title}\n\n`.length;
  const link = linkOf(document);
  return (
    <Dialog title={`[${number}] ${studyOf(evidence)}`} onClose={onClose}>
      {document.title && (
        <h3 class="record-title">
          <Marked text={document.title} marks={marks} />
        </h3>
      )}
      {document.digestOf && <p class="notice">This is a {DIGEST_MARK}.</p>}
      <p class="prose">
        <Marked text={document.abstract} marks={marks} offset={abstractStart} />
      </p>
      <SlotList slots={slots} />
      <p class="quiet">{citationOf(document)}</p>
      {link && (
        <a class="button primary" href={link} target="_blank" rel="noreferrer">
          Open the study
        </a>
      )}
    </Dialog>
  );
}
