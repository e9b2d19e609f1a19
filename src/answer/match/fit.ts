import { isControl } from '../../reading/findings/arm-names.ts';
import { armEvidence } from '../../reading/findings/study-arms.ts';
import { findNegated } from '../../text/negation.ts';
import { wordSet } from '../../text/words.ts';
import type { Overlay } from './arms.ts';
import type { Alignment } from './candidates.ts';
import { coverage, type TermSet, termsIn } from './terms.ts';

const EXCLUDES = wordSet('excluded exclusion excluding ineligible prohibited discontinued');
/** A treatment named with less weight than this, in all, is only mentioned in passing. */
const ARM_EVIDENCE = 1;
/** The fit of a study that lacks the very drug or disease asked about, whatever other words it shares. */
const WITHOUT_CORE = 0.2;

/** The first terms of a slot name the thing; later ones may only describe it. */
const HEAD_TERMS = 0b111;

function fitOf({ terms }: Overlay, found: TermSet, core: 'chemical' | 'disease'): number {
  if (!(found & terms.telling)) return 0;
  const cores = terms.concepts.filter(
    ({ concept, terms: set }) => concept.group === core && set & terms.telling & HEAD_TERMS,
  );
  const hasCore = cores.some(({ terms: set }) => coverage(terms, set & found) >= 0.75 * coverage(terms, set));
  const share = coverage(terms, found);
  const firstTerm = terms.telling & -terms.telling;
  if (cores.length === 0)
    return core === 'chemical' && found & firstTerm && terms.weights.length > 3 ? Math.max(share, 0.35) : share;
  return hasCore ? Math.max(share, 0.5) : Math.min(share, WITHOUT_CORE);
}

/** How well the study's patients are those asked about. Those it left out do not count. */
export function patientFit({ reading }: Alignment, overlays: readonly Overlay[]): number {
  const { passage } = reading;
  const negated = findNegated(passage, reading.sentences);
  const about = reading.sentences.filter(
    ({ from, to }) => !passage.words.slice(from, to).some((word) => EXCLUDES.has(word)),
  );
  return Math.max(
    ...overlays.map((overlay) => {
      let found = 0;
      for (const { from, to, role } of about) {
        for (let index = from; index < to; index++)
          if (!negated[index] || role === 'results') found |= overlay.cover[index];
      }
      return fitOf(overlay, found, 'disease');
    }),
  );
}

/** How well a treatment asked about is one that the study gave to an arm. */
export function treatmentFit({ reading }: Alignment, overlays: readonly Overlay[]): number {
  const { discourse, passage } = reading;
  return Math.max(
    ...overlays.map((overlay) => {
      let found = 0;
      let evidence = 0;
      reading.sentences.forEach(({ role }, index) => {
        const clauses = discourse.sentences[index].clauses.filter(
          ({ from, to }) => !passage.words.slice(from, to).some((word) => EXCLUDES.has(word)),
        );
        const named = clauses.reduce((set, clause) => set | termsIn(overlay.cover, clause), 0);
        found |= named;
        if (named & overlay.terms.telling) evidence += armEvidence(discourse, index, role);
      });
      return fitOf(overlay, found, 'chemical') * (evidence >= ARM_EVIDENCE ? 1 : evidence / 2);
    }),
  );
}

/** One control stands for another, since placebo, usual care and no treatment are named in too many ways to tell apart. */
export function comparatorFit(alignment: Alignment): number {
  const { pair, reading, overlays } = alignment;
  const named = treatmentFit(alignment, overlays.comparator);
  if (!pair.comparator || !isControl(pair.comparator)) return named;
  const { comparator } = reading.arms;
  const isActive =
    comparator &&
    !isControl(comparator.name) &&
    reading.discourse.conceptAt
      .slice(comparator.described.from, comparator.described.to)
      .some((named) => named?.concept.group === 'chemical');
  return Math.max(named, isActive && pair.comparator.role === 'inert' ? WITHOUT_CORE : 0.6);
}
