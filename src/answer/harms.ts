import { PhraseTable } from '../text/phrases.ts';
import { tokenize } from '../text/tokens.ts';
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
const TELLS = { comparison: 1, figures: 0.7, words: 0.4, reassurance: 0.1 };

const namesHarm = (text: string): boolean => HARM_CUES.findAll(tokenize(text)).length > 0;

/** Comparisons whose outcome is an adverse effect, or an illness that the intervention made more common. */
function comparedHarms(record: MatchedRecord, { knowledge }: Inquiry): Excerpt[] {
  const { findings, others } = record.match;
  return [...findings, ...others]
    .filter(({ finding: { outcome }, direction, polarity }) => {
      if (!outcome) return false;
      const isIllness = !!outcome.concept && knowledge.vocabulary.concept(outcome.concept.id)?.group === 'disease';
      return namesHarm(outcome.text) || (isIllness && direction === 'increased' && polarity === 'negative');
    })
    .map((matched) => ({ ...quoteFinding(record, matched), relevance: TELLS.comparison }));
}

/** Results that speak of adverse effects with no comparison that could be read. They carry no label. */
function statedHarms(record: MatchedRecord): Excerpt[] {
  const { reading } = record;
  const places = record.topics.intervention;
  return reading.sentences.flatMap((sentence, index) => {
    if (sentence.role !== 'results' && sentence.role !== 'conclusion') return [];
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
