import type { VNode } from 'preact';
import type { Answer, Evidence } from '../../src/shapes/answer.ts';
import { citationNumber, comparisonOf, evidenceLabel, figuresOf, notesOf, studyOf } from '../../src/shapes/wording.ts';
import { Badge } from '../parts/badge.tsx';

/** What every part that shows evidence needs. */
export interface EvidenceProps {
  answer: Answer;
  onOpen(evidence: Evidence): void;
}

export function Quotes({ evidence, ...shared }: EvidenceProps & { evidence: Evidence[] }): VNode | null {
  if (evidence.length === 0) return null;
  return (
    <ul class="quotes">
      {evidence.map((item) => (
        <Quote key={`${item.doc} ${item.start} ${item.finding?.start}`} {...shared} evidence={item} />
      ))}
    </ul>
  );
}

function Quote({ answer, evidence, onOpen }: EvidenceProps & { evidence: Evidence }): VNode {
  const label = evidenceLabel(evidence);
  const notes = notesOf(evidence);
  const comparison = comparisonOf(evidence);
  return (
    <li>
      <button type="button" class="quote" aria-haspopup="dialog" onClick={() => onOpen(evidence)}>
        <span class="quote-head">
          <Badge label={label} /> {comparison && <span class="comparison">{comparison}</span>}
        </span>{' '}
        <q>{evidence.quote}</q>{' '}
        <span class="quote-foot">
          <span>
            <span class="citation">[{citationNumber(answer, evidence.doc)}]</span> {studyOf(evidence)}
          </span>{' '}
          {figuresOf(evidence).map((figure) => (
            <span key={figure} class="figure">
              {figure}{' '}
            </span>
          ))}
          {notes.length > 0 && <span class="caution">{notes.join(' · ')}</span>}
        </span>
      </button>
    </li>
  );
}
