import type { ConceptRange, SentenceReading } from '../reading/layers.ts';
import { outcomeTerms } from '../reading/polarity/outcome-terms.ts';
import { findNegated } from '../text/negation.ts';
import { PhraseTable } from '../text/phrases.ts';
import { contains, overlaps, rangeOf, spanOf, type TokenRange } from '../text/tokens.ts';
import { wordSet } from '../text/words.ts';
import { isInactive, otherDrugsIn } from './arms.ts';
import { statesFact } from './conclusions.ts';
import { type Excerpt, quoteFinding, quoteSentence } from './excerpts.ts';
import type { MatchedRecord } from './inquiry.ts';
import type { Candidate } from './records.ts';
import { closenessIn, tellingWords, titleOf } from './topic.ts';

export const NO_HARMS_NOTE = 'None reported in these abstracts, which is not evidence of safety.';

const HARM_CUES = new PhraseTable({
  harm: `adverse event, adverse events, adverse effect, adverse effects, adverse reaction, adverse reactions,
    adverse drug, adverse experience, adverse experiences, side effect, side effects, side-effect, side-effects,
    toxicity, toxicities, toxic effects, aes, saes, teaes, treatment-emergent, drug-related, intolerance`,
  risk: `increased risk, increased the risk, increases the risk, increase the risk, higher risk, elevated risk, excess risk,
    greater risk, increase in the risk, increased incidence, higher incidence, can cause, may cause, caused`,
  warning:
    'contraindicated, teratogenic, teratogenicity, fetotoxic, fetotoxicity, fetopathy, be avoided, fetal toxicity, black box',
  lackOfEffect: 'lack of efficacy, lack of effect, lack of drug efficacy, inadequate relief',
});

const VAGUE = wordSet(
  'adverse serious severe side treatment emergent discontinuation discontinuations withdrawal withdrawals due',
);

/** How much each kind of statement tells a reader about a treatment's harms. */
const TELLS = { harm: 1, listed: 0.7, noExcess: 0.35, lessThanRival: 0.1, unnamed: 0.3, againstRival: 0.6, serious: 2 };

interface NamedHarm extends TokenRange {
  /** The same for every wording of one harm. */
  key: string;
  name: string;
}

/** A quote about harms, with the harms that it lays to the treatment. */
export interface Harm extends Excerpt {
  named: NamedHarm[];
}

const cuesIn = ({ reading }: Candidate, range: TokenRange): string[] =>
  HARM_CUES.findAll(reading.passage, range).map(({ tag }) => tag);

const kindsIn = ({ reading }: Candidate, range: TokenRange): string[] =>
  outcomeTerms(reading.passage, range).map(({ kind }) => kind);

/** Whether a finding is of adverse effects, by its outcome's name or by the sentence that it stands in. */
export function isAdverse({ evidence: { finding, polarity }, record, sentence }: Excerpt): boolean {
  if (!finding?.outcome) return false;
  const outcome = rangeOf(record.reading.passage, finding.outcome);
  if (cuesIn(record, outcome).includes('harm')) return true;
  const isSuggested =
    kindsIn(record, outcome).includes('sideEffect') ||
    cuesIn(record, record.reading.sentences[sentence]).includes('harm');
  return isSuggested && polarity !== 'positive';
}

/** The illnesses and symptoms that a stretch names and does not deny, apart from the one that was being treated. */
function illnessesIn(record: Candidate, range: TokenRange): NamedHarm[] {
  const { concepts, passage, sentences } = record.reading;
  const isSetting = (named: ConceptRange): boolean =>
    sentences.some(({ slots }) =>
      slots.some((filler) => (filler.slot === 'problem' || filler.slot === 'population') && overlaps(filler, named)),
    );

  const isPopulation = (named: ConceptRange): boolean =>
    sentences.some(({ slots }) => slots.some((filler) => filler.slot === 'population' && overlaps(filler, named)));
  const treated = concepts
    .filter((named) => isSetting(named) && !contains(range, named))
    .map(({ concept }) => concept.id);
  const negated = findNegated(passage, [range]);
  return concepts
    .filter(
      (named) =>
        contains(range, named) &&
        named.concept.group === 'disease' &&
        named.concept.id !== '' &&
        !negated[named.from] &&
        !treated.includes(named.concept.id) &&
        !isPopulation(named) &&
        cuesIn(record, named).length === 0,
    )
    .map((named) => {
      const { text } = spanOf(passage, named);
      return { ...named, key: named.concept.id, name: /\p{Ll}{3}/u.test(text) ? text : named.concept.name };
    });
}

const seriousness = (record: Candidate, ranges: readonly TokenRange[]): number =>
  ranges.some((range) => kindsIn(record, range).some((kind) => kind === 'event' || kind === 'death'))
    ? TELLS.serious
    : 1;

/** Comparisons whose outcome is an adverse effect, or an illness that the treatment made more common. */
function comparedHarms(record: MatchedRecord): Harm[] {
  return [...record.match.findings, ...record.match.others].flatMap((matched): Harm[] => {
    const excerpt = quoteFinding(record, matched);
    const { direction, polarity, against, finding } = excerpt.evidence;
    if (!direction || !finding?.outcome || polarity === 'unclear') return [];
    const outcome = rangeOf(record.reading.passage, finding.outcome);
    const illnesses = illnessesIn(record, outcome);
    const isCaused = direction === 'increased' && polarity === 'negative';
    const isOfRival = !!against && !isInactive(against);
    const isSerious = seriousness(record, [outcome]) > 1;
    if (!isAdverse(excerpt) && !(isCaused && (illnesses.length > 0 || (isSerious && !isOfRival)))) return [];
    const text = finding.outcome.text.replace(/^.*\b(?:risk|rates?|incidence|odds) of /i, '');
    const isSpecific = tellingWords(text).filter((word) => !VAGUE.has(word.toLowerCase())).length > 0 && isSerious;
    const named =
      illnesses.length === 0 && isSpecific ? [{ ...outcome, key: text.toLowerCase(), name: text }] : illnesses;
    const told = isCaused
      ? TELLS.harm * seriousness(record, named)
      : polarity === 'neutral'
        ? TELLS.noExcess
        : TELLS.lessThanRival;
    const relevance =
      told * (isOfRival ? TELLS.againstRival : 1) * (isCaused && named.length === 0 ? TELLS.unnamed * 2 : 1);
    return [{ ...excerpt, relevance, named: isCaused ? named : [] }];
  });
}

function isOfTreatment(record: Candidate, sentence: SentenceReading): boolean {
  const { reading, topics } = record;
  const title = titleOf(reading);
  if (otherDrugsIn(record, sentence).length > 0 && !cuesIn(record, sentence).includes('warning')) return false;
  const isOnlyTreatment = closenessIn(topics.intervention, title) > 0 && otherDrugsIn(record, title).length === 0;
  return closenessIn(topics.intervention, sentence) > 0 || (isOnlyTreatment && sentence.role !== 'background');
}

/** Sentences that lay harms to the treatment with no comparison that could be read. They carry no label. */
export function statedHarms(record: Candidate): Harm[] {
  const { reading, topics } = record;
  return reading.sentences.flatMap((sentence, index): Harm[] => {
    const cues = cuesIn(record, sentence);
    if (
      cues.length === 0 ||
      cues.includes('lackOfEffect') ||
      !statesFact(reading, sentence) ||
      !isOfTreatment(record, sentence)
    )
      return [];
    const isNamed = closenessIn(topics.intervention, sentence) > 0;
    const isRisk = isNamed && (cues.includes('warning') || (cues.includes('risk') && sentence.polarity === 'negative'));
    if (!cues.includes('harm') && !isRisk) return [];
    const named =
      sentence.polarity === 'positive' || sentence.polarity === 'neutral' ? [] : illnessesIn(record, sentence);
    const told =
      named.length > 0 || cues.includes('warning')
        ? TELLS.listed * seriousness(record, named)
        : TELLS.unnamed * TELLS.noExcess;
    return [{ ...quoteSentence(record, index, told), named }];
  });
}

/** What one study says of the intervention's harms, the most telling first. */
export function harmsIn(record: MatchedRecord): Harm[] {
  const compared = comparedHarms(record);
  const stated = statedHarms(record).filter(({ sentence }) => compared.every((other) => other.sentence !== sentence));
  return [...compared, ...stated].sort((a, b) => b.relevance - a.relevance);
}
