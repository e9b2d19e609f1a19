import type { SentenceReading } from '../../reading/layers.ts';
import type { Frame, Mention } from '../../shapes/analysis.ts';
import { PhraseTable } from '../../text/phrases.ts';
import { isInactive, namesRival } from '../arms.ts';
import { blamingClauses, cuesIn, isHad, isOfTreatmentAlone, namesArmByNumber } from '../blame.ts';
import { countStudies } from '../bottom-line.ts';
import { statesFact } from '../conclusions.ts';
import { type Excerpt, evidenceOf, onePerStudy, quoteSentence } from '../excerpts.ts';
import { mostTellingFirst } from '../harms.ts';
import type { Composition, Inquiry } from '../inquiry.ts';
import { type Candidate, isReview } from '../records.ts';
import { SUMMARY_LENGTH } from '../summary/summarise.ts';
import { closenessIn, shareOfStems, stemsOf, titleOf } from '../topic.ts';
import { standingOf } from './overview.ts';
import { NOT_PROOF } from './safety.ts';

/** A study with fewer people than this cannot show that a drug is free of a harm. */
const LEAST_TO_ACQUIT = 5000;
/** What a sentence is worth by what it does, and what is left of that where the title does not name the harm or drug. */
const WORTH = { blames: 1, estimates: 0.8, compares: 0.6, concludes: 0.5, counts: 0.3, untitled: 0.6, reworded: 0.6 };
/** A sentence worth less than this share of the best is left out. */
const LEAST_SHARE = 0.25;

/** The harms that a question means when it names only an organ. */
const ORGAN_HARMS = new PhraseTable({
  heart: 'myocardial infarction, myocardial infarctions, cardiovascular events, cardiovascular risk, cardiotoxicity',
  liver: 'hepatotoxicity, hepatitis, hepatic failure, liver failure, liver injury, jaundice',
  kidney: 'nephrotoxicity, renal failure, renal insufficiency, renal impairment',
  stomach: 'ulcer, ulcers, dyspepsia, gastrointestinal bleeding, gastrointestinal events',
});

function withOrganHarms(record: Candidate, outcomes: readonly Mention[]): Candidate {
  const organs = outcomes.map(({ text }) => text.toLowerCase().replace(/s$/, ''));
  const places = ORGAN_HARMS.findAll(record.reading.passage)
    .filter(({ tag }) => organs.includes(tag))
    .map(({ from, to }) => ({ from, to, closeness: 1 }));
  return places.length > 0
    ? { ...record, topics: { ...record.topics, outcome: [...record.topics.outcome, ...places] } }
    : record;
}

/** Whether a weighed verdict says nothing, or reassures on too little. */
function isUnsettled({ verdict, reply, summary: [lead] = [] }: Composition, frame: Frame): boolean {
  if (verdict === 'insufficient' || verdict === 'unclear' || !lead) return true;
  if (verdict === 'mixed') return lead.polarity !== 'negative';
  // Doing better than another drug does not clear a drug of a harm.
  const isAgainstDrug = lead.against ? !isInactive(lead.against) : lead.direction === 'decreased';
  if (isAgainstDrug && lead.direction !== 'increased' && !namesRival(frame)) return true;
  const isSmall = !isReview(lead.design) && (lead.sampleSize ?? 0) < LEAST_TO_ACQUIT;
  return isSmall && (verdict === 'no-difference' || reply === 'maybe');
}

/** Whether a sentence lays the harm to the drug, and says how often. */
const blames = (record: Candidate, sentence: SentenceReading): boolean =>
  blamingClauses(record, sentence).some(
    (clause) =>
      closenessIn(record.topics.outcome, clause) > 0 &&
      (sentence.statistics.figures.length > 0 ||
        cuesIn(record, clause).some((cue) => cue === 'up' || cue === 'down' || cue === 'common')),
  );

function worthOf(record: Candidate, sentence: SentenceReading): number {
  // A study's background may state the very suspicion that it goes on to refute.
  if (sentence.role === 'background' && record.reading.study.design !== 'review') return 0;
  if (blames(record, sentence)) return WORTH.blames;
  const cues = cuesIn(record, sentence);
  const isBenefit = cues.includes('benefit') && closenessIn(record.topics.comparator, sentence) === 0;
  if (sentence.role === 'background' || isBenefit || namesArmByNumber(record, sentence)) return 0;
  if (sentence.statistics.estimates.length > 0) return WORTH.estimates;
  if (cues.includes('than')) return WORTH.compares;
  if (sentence.role === 'conclusion') return WORTH.concludes;
  return sentence.statistics.figures.length > 0 ? WORTH.counts : 0;
}

/** The sentences of a study that name both the drug and the harm. */
function linksIn(record: Candidate, { question: { frame } }: Inquiry): Excerpt[] {
  const { reading, topics } = record;
  if ((['population', 'problem'] as const).some((slot) => frame[slot].length > 0 && topics[slot].length === 0))
    return [];
  const ofTitle = [topics.intervention, topics.outcome].reduce(
    (share, places) => share * (closenessIn(places, titleOf(reading)) > 0 ? 1 : WORTH.untitled),
    standingOf(record),
  );
  // "Depressed ventricular function" is not depression.
  const harms = topics.outcome.filter(
    (place) => !reading.passage.words[place.to - 1].endsWith('ed') && !isHad(record, place),
  );
  const asked = frame.outcome.flatMap(({ text }) => stemsOf(text));
  return reading.sentences.flatMap((sentence, index) => {
    const closeness = closenessIn(harms, sentence);
    const namesArms =
      (closenessIn(topics.intervention, sentence) > 0 || isOfTreatmentAlone(record)) &&
      (!namesRival(frame) || (topics.comparator.length > 0 && cuesIn(record, sentence).includes('than')));
    const ofWording = shareOfStems(asked, reading, sentence) > 0 ? 1 : WORTH.reworded;
    const worth = closeness > 0 && namesArms && statesFact(reading, sentence) ? worthOf(record, sentence) : 0;
    return worth > 0 ? [quoteSentence(record, index, worth * closeness * ofTitle * ofWording)] : [];
  });
}

/** Does drug A cause H? Where the weighed verdict settles nothing, the sentences that name both answer, unlabelled. */
export function answerSideEffect(inquiry: Inquiry, weighed: Composition): Composition | undefined {
  const { question, knowledge, records } = inquiry;
  const { intervention, outcome } = question.frame;
  const isDrug = intervention.some(
    ({ concept }) => concept && knowledge.vocabulary.concept(concept.id)?.group !== 'disease',
  );
  if (!isDrug || outcome.length === 0) return undefined;
  const links = onePerStudy(
    mostTellingFirst(records.flatMap((record) => linksIn(withOrganHarms(record, outcome), inquiry))),
  );
  const shown = links.filter(({ relevance }) => relevance >= LEAST_SHARE * links[0].relevance).slice(0, SUMMARY_LENGTH);
  if (shown.length === 0) return undefined;
  if (!isUnsettled(weighed, question.frame))
    return weighed.verdict === 'increased' ? withPlainQuotes(weighed, shown) : undefined;
  const blaming = shown.filter(({ record, sentence }) => blames(record, record.reading.sentences[sentence])).length;
  const isDisputed = weighed.verdict === 'no-difference' || weighed.verdict === 'mixed';
  const caution = `${isDisputed ? 'Not every study found this, and they' : 'The studies'} are not weighed against each other.`;
  const told =
    blaming > 0 && !namesRival(question.frame)
      ? `Reported as a harm of ${intervention[0].text} in ${countStudies(blaming)} quoted below. ${caution}`
      : `What studies report of this is quoted below: no verdict could be read from it with confidence. ${NOT_PROOF}`;
  return {
    verdict: 'overview',
    reply: question.isYesNo ? 'maybe' : undefined,
    bottomLine: told,
    summary: evidenceOf(shown),
    groups: [{ outcome: 'What studies report', verdict: 'overview', polarity: 'unclear', evidence: evidenceOf(shown) }],
  };
}

/** The finding that the verdict rests on, then the sentences that speak most plainly of the harm. */
function withPlainQuotes(weighed: Composition, links: readonly Excerpt[]): Composition {
  const [lead] = weighed.summary ?? [];
  const grouped = (weighed.groups ?? []).flatMap(({ evidence }) => evidence);
  const rest = evidenceOf(links)
    .filter(({ doc }) => doc !== lead.doc)
    .map((link) => grouped.find(({ doc, start }) => doc === link.doc && start === link.start) ?? link);
  return rest.length > 0 ? { ...weighed, summary: [lead, ...rest].slice(0, SUMMARY_LENGTH) } : weighed;
}
