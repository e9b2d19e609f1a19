import type { VNode } from 'preact';
import type { OutcomeGroup, TreatmentRow } from '../../src/shapes/answer.ts';
import { citationNumber, groupLabel } from '../../src/shapes/wording.ts';
import { Badge } from '../parts/badge.tsx';
import type { EvidenceProps } from './quotes.tsx';

const MOST_COLUMNS = 3;

/** Studies seldom name their outcomes alike, so only an outcome that several treatments share earns a column. */
function sharedOutcomes(treatments: TreatmentRow[]): string[] {
  const reported = treatments.flatMap((row) => row.outcomes.map(({ outcome }) => outcome));
  const times = (name: string): number => reported.filter((outcome) => outcome === name).length;
  const shared = [...new Set(reported)].filter((name) => times(name) > 1);
  return shared.sort((a, b) => times(b) - times(a)).slice(0, MOST_COLUMNS);
}

/** Treatments down, outcomes across. A citation opens its quote. */
export function TreatmentMap(props: EvidenceProps): VNode {
  const { treatments } = props.answer;
  const columns = sharedOutcomes(treatments);
  const othersOf = ({ outcomes }: TreatmentRow): OutcomeGroup[] =>
    outcomes.filter(({ outcome }) => !columns.includes(outcome));
  const hasOthers = treatments.some((row) => othersOf(row).length > 0);
  const lastHeading = columns.length > 0 ? 'Other outcomes' : 'Outcomes';
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll a wide table
    <section class="map" aria-label="Treatments by outcome" tabIndex={0}>
      <table>
        <thead>
          <tr>
            {['Treatment', ...columns, ...(hasOthers ? [lastHeading] : [])].map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {treatments.map((row) => (
            <tr key={row.treatment}>
              <th scope="row">{row.treatment}</th>
              {columns.map((name) => (
                <Cell key={name} {...props} groups={row.outcomes.filter(({ outcome }) => outcome === name)} />
              ))}
              {hasOthers && <Cell {...props} groups={othersOf(row)} isNamed />}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Cell({ groups, isNamed, ...props }: EvidenceProps & { groups: OutcomeGroup[]; isNamed?: boolean }): VNode {
  if (groups.length === 0) return <td class="quiet">none shown</td>;
  return (
    <td>
      {groups.map((group) => (
        <div key={group.outcome}>
          {isNamed && <p>{group.outcome}</p>}
          {group.verdict === 'overview' && group.evidence.map(({ doc, quote }) => <p key={doc}>“{quote}”</p>)}
          <Badge label={groupLabel(group)} /> <Citations {...props} group={group} />
        </div>
      ))}
    </td>
  );
}

function Citations({ answer, group, onOpen }: EvidenceProps & { group: OutcomeGroup }): VNode {
  const oneEachStudy = group.evidence.filter(({ doc }, index, all) => all.findIndex((it) => it.doc === doc) === index);
  return (
    <>
      {oneEachStudy.map((evidence) => (
        <button key={evidence.doc} type="button" class="link" aria-haspopup="dialog" onClick={() => onOpen(evidence)}>
          <span class="unseen">Source </span>[{citationNumber(answer, evidence.doc)}]
        </button>
      ))}
    </>
  );
}
