import { outcomeTerms } from '../reading/polarity/outcome-terms.ts';
import { PhraseTable } from '../text/phrases.ts';
import { rangeOf } from '../text/tokens.ts';
import { isInactive } from './arms.ts';
import { tellsResult } from './conclusions.ts';
import { type Excerpt, quoteFinding, quoteSentence } from './excerpts.ts';
import type { Inquiry, MatchedRecord } from './inquiry.ts';
import { closenessIn, titleOf } from './topic.ts';

export const NO_HARMS_NOTE = 'None reported in these abstracts, which is not evidence of safety.';

const HARM_CUES = new PhraseTable({
  harm: `adverse event, adverse events, adverse effect, adverse effects, adverse reaction, adverse reactions,
    adverse drug, adverse experience, adverse experiences, side effect, side effects, side-effect, side-effects,
    toxicity, toxicities, toxic effects, aes, saes, teaes, treatment-emergent, drug-related, intolerance`,
  reassurance: 'tolerated, tolerability, safe, safety',
});

/** How much each kind of statement tells a reader about harms. */
const TELLS = { harm: 1, comparison: 0.6, figures: 0.6, words: 0.4, reassurance: 0.1 };

/** Whether a finding is of adverse effects, by its outcome's name or by the sentence that it stands in. */
export function isAdverse({ evidence: { finding, polarity }, record: { reading }, sentence }: Excerpt): boolean {
  const { passage } = reading;
  if (!finding?.outcome) return false;
  const outcome = rangeOf(passage, finding.outcome);
  if (HARM_CUES.findAll(passage, outcome).length > 0) return true;
  const isSideEffect = outcomeTerms(passage, outcome).some(({ kind }) => kind === 'sideEffect');
  const speaksOfHarm = HARM_CUES.findAll(passage, reading.sentences[sentence]).some(({ tag }) => tag === 'harm');
  return (isSideEffect || speaksOfHarm) && polarity !== 'positive';
}

/** Comparisons whose outcome is an adverse effect, or an illness that the intervention made more common. */
function comparedHarms(record: MatchedRecord, { knowledge }: Inquiry): Excerpt[] {
  const { findings, others } = record.match;
  const isIllnessCaused = ({ evidence: { finding, direction, polarity, against } }: Excerpt): boolean =>
    knowledge.vocabulary.concept(finding?.outcome?.concept?.id ?? '')?.group === 'disease' &&
    direction === 'increased' &&
    polarity === 'negative' &&
    (!against || isInactive(against));
  return [...findings, ...others]
    .map((matched) => quoteFinding(record, matched))
    .filter((excerpt) => excerpt.evidence.direction && (isAdverse(excerpt) || isIllnessCaused(excerpt)))
    .map((excerpt) => ({
      ...excerpt,
      relevance: excerpt.evidence.polarity === 'negative' ? TELLS.harm : TELLS.comparison,
    }));
}

/** Results that speak of adverse effects with no comparison that could be read. They carry no label. */
function statedHarms(record: MatchedRecord): Excerpt[] {
  const { reading } = record;
  const places = record.topics.intervention;
  return reading.sentences.flatMap((sentence, index) => {
    if (!tellsResult(reading, sentence)) return [];
    const cues = HARM_CUES.findAll(reading.passage, sentence);
    const namesAnother = sentence.slots.some(
      ({ slot, concept }) => slot === 'intervention' && concept?.group === 'chemical',
    );
    if (
      cues.length === 0 ||
      !(closenessIn(places, sentence) || (closenessIn(places, titleOf(reading)) && !namesAnother))
    )
      return [];
    const told = sentence.statistics.figures.length > 0 ? TELLS.figures : TELLS.words;
    return [quoteSentence(record, index, cues.some(({ tag }) => tag === 'harm') ? told : TELLS.reassurance)];
  });
}

/** What one study says of the intervention's harms, the most telling first. */
export function harmsIn(record: MatchedRecord, inquiry: Inquiry): Excerpt[] {
  const compared = comparedHarms(record, inquiry);
  const stated = statedHarms(record).filter(({ sentence }) => compared.every((other) => other.sentence !== sentence));
  return [...compared, ...stated].sort((a, b) => b.relevance - a.relevance);
}
