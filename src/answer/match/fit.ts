import { drugsIn } from '../../reading/findings/arm-mentions.ts';
import { isControl } from '../../reading/findings/arm-names.ts';
import { armEvidence } from '../../reading/findings/study-arms.ts';
import type { ConceptRange, Reading } from '../../reading/layers.ts';
import { findNegated } from '../../text/negation.ts';
import { PhraseTable } from '../../text/phrases.ts';
import type { TokenRange } from '../../text/tokens.ts';
import { isWithin, type Vocabulary } from '../../vocabulary/vocabulary.ts';
import type { Overlay } from './arms.ts';
import type { Alignment } from './candidates.ts';
import { coverage, type TermSet, termsIn } from './terms.ts';

const EXCLUSIONS = new PhraseTable({
  exclusion: 'excluded, exclusion, excluding, ineligible, not eligible, prohibited, not permitted, not allowed',
});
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

/** The clauses of a sentence, without those that say who or what was left out. */
function includedClauses({ passage, discourse }: Reading, sentence: number): TokenRange[] {
  return discourse.sentences[sentence].clauses.filter((clause) => EXCLUSIONS.findAll(passage, clause).length === 0);
}

/** How well the study's patients are those asked about. */
export function patientFit({ reading }: Alignment, overlays: readonly Overlay[], vocabulary: Vocabulary): number {
  const negated = findNegated(reading.passage, reading.sentences);
  const clauses = reading.sentences.flatMap((_, index) => includedClauses(reading, index));
  return Math.max(
    ...overlays.map((overlay) => {
      let found = 0;
      for (const { from, to } of clauses) {
        for (let index = from; index < to; index++) if (!negated[index]) found |= overlay.cover[index];
      }
      return isOfSibling(reading, overlay, vocabulary) ? WITHOUT_CORE : fitOf(overlay, found, 'disease');
    }),
  );
}

/** Type 2 diabetes shares most of its words with type 1, and is another disease. */
function isOfSibling({ concepts }: Reading, { terms, cover }: Overlay, vocabulary: Vocabulary): boolean {
  const wanted = terms.concepts.filter(({ concept }) => concept.group === 'disease').map(({ concept }) => concept.id);
  const alike = concepts.filter(
    (named) => named.concept.id && named.concept.group === 'disease' && termsIn(cover, named) & terms.telling,
  );
  const isWanted = ({ concept: { id } }: ConceptRange): boolean => wanted.some((one) => isWithin(id, one, vocabulary));
  const isBroader = ({ concept: { id } }: ConceptRange): boolean =>
    wanted.some((one) => vocabulary.ancestors(one).has(id));
  const hasEveryWord = (named: ConceptRange): boolean =>
    coverage(terms, termsIn(cover, { from: Math.max(0, named.from - 2), to: Math.min(cover.length, named.to + 2) })) >
    0.95;
  return (
    wanted.length > 0 &&
    !alike.some((named) => isWanted(named) || hasEveryWord(named)) &&
    alike.some((named) => !isBroader(named))
  );
}

/** How well a treatment asked about is one that the study gave to an arm. */
export function treatmentFit({ reading }: Alignment, overlays: readonly Overlay[]): number {
  const { discourse } = reading;
  return Math.max(
    ...overlays.map((overlay) => {
      let found = 0;
      let evidence = 0;
      reading.sentences.forEach((_, index) => {
        const named = includedClauses(reading, index).reduce((set, clause) => set | termsIn(overlay.cover, clause), 0);
        found |= named;
        if (named & overlay.terms.telling) evidence += armEvidence(discourse, index);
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
    comparator && !isControl(comparator.name) && drugsIn(reading.discourse, comparator.described).length > 0;
  return Math.max(named, isActive && pair.comparator.role === 'inert' ? WITHOUT_CORE : 0.6);
}
