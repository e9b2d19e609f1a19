import type { VNode } from 'preact';
import type { OutcomeGroup } from '../../src/shapes/answer.ts';
import { citationNumber, comparisonOf, groupLabel } from '../../src/shapes/wording.ts';
import { Badge } from '../parts/badge.tsx';
import type { EvidenceProps } from './quotes.tsx';

/** Treatments down, outcomes across, the most reported first. A citation opens its quote. */
export function TreatmentMap(props: EvidenceProps): VNode {
  const { treatments } = props.answer;
  const reported = treatments.flatMap((row) => row.outcomes.map(({ outcome }) => outcome));
  const timesReported = (name: string): number => reported.filter((outcome) => outcome === name).length;
  const columns = [...new Set(reported)].sort((a, b) => timesReported(b) - timesReported(a));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll a wide table
    <section class="map" aria-label="Treatments by outcome" tabIndex={0}>
      <table>
        <thead>
          <tr>
            {['Treatment', ...columns].map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {treatments.map((row) => (
            <tr key={comparisonOf(row)}>
              <th scope="row">{comparisonOf(row)}</th>
              {columns.map((name) => (
                <Cell key={name} {...props} group={row.outcomes.find(({ outcome }) => outcome === name)} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Cell({ answer, group, onOpen }: EvidenceProps & { group?: OutcomeGroup }): VNode {
  if (!group) return <td class="quiet">not reported</td>;
  const oneEachStudy = group.evidence.filter(({ doc }, index, all) => all.findIndex((it) => it.doc === doc) === index);
  return (
    <td>
      <Badge label={groupLabel(group)} />
      {oneEachStudy.map((evidence) => (
        <button key={evidence.doc} type="button" class="link" aria-haspopup="dialog" onClick={() => onOpen(evidence)}>
          <span class="unseen">Source </span>[{citationNumber(answer, evidence.doc)}]
        </button>
      ))}
    </td>
  );
}
