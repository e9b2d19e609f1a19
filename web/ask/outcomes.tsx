import type { VNode } from 'preact';
import { counted, groupLabel } from '../../src/shapes/wording.ts';
import { Badge } from '../parts/badge.tsx';
import { ForestPlots } from './forest-plot.tsx';
import { type EvidenceProps, Quotes } from './quotes.tsx';

const OPEN_AT_FIRST = 2;

/** Each outcome with its verdict, the plots of its effects, and its quotes. */
export function Outcomes(props: EvidenceProps): VNode {
  return (
    <>
      {props.answer.groups.map((group, index) => (
        <details key={group.outcome} class="outcome-group" open={index < OPEN_AT_FIRST}>
          <summary>
            <h3>{group.outcome}</h3>
            <Badge label={groupLabel(group)} />
            <span class="quiet">{counted(group.evidence.length, 'finding')}</span>
          </summary>
          <ForestPlots answer={props.answer} group={group} />
          <Quotes {...props} evidence={group.evidence} />
          {Boolean(group.more) && (
            <p class="quiet more">{counted(group.more ?? 0, 'more study', 'more studies')} not shown.</p>
          )}
        </details>
      ))}
    </>
  );
}
