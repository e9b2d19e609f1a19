import type { VNode } from 'preact';
import type { Effect } from '../../src/shapes/analysis.ts';
import type { Answer, Evidence, OutcomeGroup } from '../../src/shapes/answer.ts';
import { citationNumber, comparisonOf, formatEffect } from '../../src/shapes/wording.ts';
import { type Axis, type Plot, plotsOf } from './forest.ts';

const MEASURE_NAMES: Record<string, string> = {
  RR: 'Risk ratio',
  OR: 'Odds ratio',
  HR: 'Hazard ratio',
  MD: 'Mean difference',
  SMD: 'Standardised mean difference',
  RD: 'Risk difference',
  ARR: 'Absolute risk reduction',
  RRR: 'Relative risk reduction',
};

const at = (axis: Axis, value: number): string => `${axis.place(value) * 100}%`;

function captionOf({ measure, axis, isReversed }: Plot): string {
  const scale = axis.isLog ? 'log scale' : "each in its own study's units and sign";
  const order = isReversed ? ', for the reverse comparison' : '';
  return `${MEASURE_NAMES[measure] ?? measure} as reported${order}, ${scale}. Not pooled.`;
}

export function ForestPlots({ answer, group }: { answer: Answer; group: OutcomeGroup }): VNode {
  return (
    <>
      {plotsOf(group.evidence).map((plot) => (
        <figure key={captionOf(plot)} class="forest">
          <figcaption>{captionOf(plot)}</figcaption>
          {plot.rows.map(({ evidence, effect }) => (
            <div key={`${evidence.doc} ${evidence.start}`} class="forest-row">
              <span class="forest-study">
                <span class="citation">[{citationNumber(answer, evidence.doc)}]</span> {armsAsReported(evidence)}{' '}
                <span class="detail">{detailOf(evidence, group)}</span>
              </span>
              <Interval axis={plot.axis} effect={effect} />
              <span class="forest-figure">{formatEffect({ ...effect, measure: '', level: undefined })}</span>
            </div>
          ))}
          <Ticks axis={plot.axis} />
        </figure>
      ))}
    </>
  );
}

/** A row names what it measured where that is not the heading's outcome in everyone, such as fatal stroke. */
function detailOf({ year, finding }: Evidence, { outcome }: OutcomeGroup): string {
  const measured = finding?.outcome?.text;
  const isOther = measured?.toLowerCase() !== outcome.toLowerCase();
  return [year, isOther && measured, finding?.subgroup && 'subgroup'].filter(Boolean).join(' · ');
}

/** The number is the study's own, so its arms stand in the study's order. */
function armsAsReported({ treatment, against, flipped }: Evidence): string {
  if (!flipped) return comparisonOf({ treatment, against });
  return comparisonOf({ treatment: against ?? 'comparator', against: treatment });
}

function Interval({ axis, effect: { value, low = value, high = value } }: { axis: Axis; effect: Effect }): VNode {
  const [least, , most] = axis.ticks;
  return (
    <svg class="forest-line" aria-hidden="true">
      <line class="none" x1={at(axis, axis.none)} x2={at(axis, axis.none)} y1="0" y2="100%" />
      <line class="interval" x1={at(axis, low)} x2={at(axis, high)} y1="50%" y2="50%" />
      <rect x={at(axis, value)} y="50%" width="10" height="10" transform="translate(-5 -5)" />
      {low < least && (
        <text x="0" y="50%">
          ◀
        </text>
      )}
      {high > most && (
        <text x="100%" y="50%">
          ▶
        </text>
      )}
    </svg>
  );
}

function Ticks({ axis }: { axis: Axis }): VNode {
  return (
    <div class="forest-row">
      <svg class="forest-axis" aria-hidden="true">
        <line x1="0" x2="100%" y1="0" y2="0" />
        {axis.ticks.map((tick) => (
          <g key={tick}>
            <line x1={at(axis, tick)} x2={at(axis, tick)} y1="0" y2="5" />
            <text x={at(axis, tick)} y="14">
              {tick}
            </text>
          </g>
        ))}
      </svg>
    </div>
  );
}
