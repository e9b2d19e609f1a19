import { agentOf } from '../../question/agents.ts';
import type { SentenceReading } from '../../reading/layers.ts';
import type { Frame, Mention } from '../../shapes/analysis.ts';
import { FIRST_QUOTES } from '../../shapes/outline.ts';
import { hasWord, type TokenRange, tokenize } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import { controlsIn, isInactive, namesRival } from '../arms.ts';
import { blamingClauses, isOfTreatmentAlone, leadsSentence, namesArmByNumber, rivalsIn } from '../blame.ts';
import { countStudies } from '../bottom-line.ts';
import { statesLink } from '../causing.ts';
import { SMALL_STUDY } from '../caveats.ts';
import { statesFact } from '../conclusions.ts';
import { type Excerpt, evidenceOf, onePerStudy, quoteSentence } from '../excerpts.ts';
import { titledConclusion } from '../fallbacks.ts';
import { harmPlacesIn, isTheirs, namesOrgan, withOrganHarms, withRewordings } from '../harm-places.ts';
import { BYSTANDERS, CUES, DENIALS, OCCURRENCE, SUSPECTING } from '../harm-words.ts';
import { distinctQuotes, mostTellingFirst } from '../harms.ts';
import { cuesIn } from '../illnesses.ts';
import { type Composition, type Inquiry, nothingFound } from '../inquiry.ts';
import { type Candidate, isReview } from '../records.ts';
import { rewordingsOf } from '../rewordings.ts';
import { SUMMARY_LENGTH } from '../summary/summarise.ts';
import { closenessIn, shareOfStems, stemsOf, titleOf } from '../topic.ts';
import { withdrawnAmong } from '../withdrawn.ts';
import { standingOf } from './overview.ts';
import { NOT_PROOF } from './safety.ts';

/** A study with fewer people than this cannot show that a drug is free of a harm. */
const LEAST_TO_ACQUIT = 5000;
/** What a sentence is worth by what it does, and what is left of that where the title does not name the harm or drug. */
const WORTH = {
  blames: 1,
  states: 1,
  known: 0.5,
  counts: 0.6,
  estimates: 0.8,
  concludes: 0.8,
  compares: 0.6,
  mentions: 0.3,
  second: 0.6,
  review: 1.3,
  oblique: 0.5,
  mechanism: 0.3,
  untitled: 0.6,
  reworded: 0.6,
};
/** A sentence worth less than this share of the best is left out. */
const LEAST_SHARE = 0.25;
/** In tokens. In a longer one the harm is one result among many. */
const LONGEST_SENTENCE = 110;
const MOST_LABELLED = 4;

/** Words by which a sentence ties a harm to a drug, or clears the drug of it. */
const LINKING = wordSet('associated association induced linked incidence');

const OF_HOW =
  wordSet(`variants genomewide polymorphism polymorphisms genotype pharmacogenomic immunohistochemical vitro
  subpopulations expression mitotic pathogenesis fibroblasts`);
const AFTERTHOUGHT = wordSet('nevertheless nonetheless');
/** A sentence with these is of which patients come to the harm, and not of whether the drug brings it. */
const OF_WHO = wordSet(
  'predictor predictors predict hypothesize genetically polymorphism polymorphisms genotype variants correlated',
);

/** Whether a weighed verdict says nothing, or reassures on too little. */
function isUnsettled({ verdict, reply, summary: [lead] = [] }: Composition, frame: Frame): boolean {
  if (verdict === 'insufficient' || verdict === 'unclear' || !lead) return true;
  if (verdict === 'mixed') return lead.polarity !== 'negative';
  // Doing better than another drug does not clear a drug of a harm.
  const isAgainstDrug = lead.against
    ? controlsIn(tokenize(lead.against)).length === 0 && (lead.direction === 'decreased' || !isInactive(lead.against))
    : lead.direction === 'decreased';
  if (isAgainstDrug && lead.direction !== 'increased' && !namesRival(frame)) return true;
  const isSmall = !isReview(lead.design) && (lead.sampleSize ?? 0) < LEAST_TO_ACQUIT;
  return verdict === 'increased' ? isSmall && reply === 'maybe' : isSmall || reply === 'maybe';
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
  const { reading, topics } = record;
  // A study's background may state the very suspicion that it goes on to refute.
  if (sentence.role === 'background' && reading.study.design !== 'review')
    return statesLink(record, sentence, topics.outcome) && !hasWord(reading.passage, sentence, SUSPECTING)
      ? WORTH.known
      : 0;
  if (hasWord(reading.passage, sentence, OF_WHO)) return 0;
  if (blames(record, sentence)) return WORTH.blames;
  if (statesLink(record, sentence, topics.outcome)) return WORTH.states;
  const cues = cuesIn(record, sentence);
  // Less growth is no benefit.
  const isStunted = topics.outcome.some((place) => hasWord(reading.passage, place, BYSTANDERS));
  const isBenefit = cues.includes('benefit') && !isStunted && closenessIn(topics.comparator, sentence) === 0;
  if (isBenefit || namesArmByNumber(record, sentence)) return 0;
  const { estimates, figures } = sentence.statistics;
  const isNamed = closenessIn(topics.intervention, sentence) > 0;
  // Where another drug is named first, the sentence is likelier to be about that.
  const isSecond = topics.comparator.length === 0 && isNamed && !leadsSentence(record, sentence);
  const links =
    hasWord(reading.passage, sentence, LINKING) || cues.includes('harm') || cues.includes('up') || isStunted;
  const isCounted = reading.passage.lexemes
    .slice(sentence.from, sentence.to)
    .some(({ lemma }) => OCCURRENCE.has(lemma));
  const worths = [
    estimates.length > 0 && (isNamed || links || isCounted) && WORTH.estimates,
    links && sentence.role === 'conclusion' && WORTH.concludes,
    cues.includes('than') &&
      rivalsIn(record, sentence).length + controlsIn(reading.passage, sentence).length > 0 &&
      WORTH.compares,
    isNamed && isCounted && figures.length > 0 && WORTH.counts,
    (isNamed ? links : cues.includes('harm')) && WORTH.mentions,
  ];
  return (worths.find(Boolean) || 0) * (isSecond ? WORTH.second : 1);
}

/** A study of how a harm comes about takes it for granted. */
function isOfMechanism({ reading }: Candidate): boolean {
  const title = titleOf(reading);
  return !!title && hasWord(reading.passage, title, OF_HOW);
}

/** One antidepressant against another says little of antidepressants. */
function isWithinClass({ reading: { passage }, topics }: Candidate, sentence: TokenRange): boolean {
  const than = CUES.findAll(passage, sentence).find(({ tag }) => tag === 'than');
  return (
    !!than &&
    controlsIn(passage, sentence).length === 0 &&
    closenessIn(topics.intervention, { from: sentence.from, to: than.from }) > 0 &&
    closenessIn(topics.intervention, { from: than.to, to: sentence.to }) > 0
  );
}

/** A patient's sex seldom matters, and the complaint that prompted the question is the harm itself. */
function mayBeOfThem({ topics }: Candidate, { question: { frame }, knowledge }: Inquiry): boolean {
  const isTheHarm = ({ concept }: Mention): boolean =>
    frame.outcome.some((harm) => concept?.id && knowledge.vocabulary.ancestors(concept.id).has(harm.concept?.id ?? ''));
  return (
    (topics.population.length > 0 || frame.population.every(({ text }) => /^(?:wo)?man$/i.test(text))) &&
    (topics.problem.length > 0 || frame.problem.every(isTheHarm))
  );
}

/** The sentences of a study that name both the drug and the harm. */
function linksIn(record: Candidate, inquiry: Inquiry): Excerpt[] {
  const { frame } = inquiry.question;
  const { reading, topics } = record;
  if (!mayBeOfThem(record, inquiry)) return [];
  const ofTitle = [topics.intervention, topics.outcome].reduce(
    (share, places) => share * (closenessIn(places, titleOf(reading)) > 0 ? 1 : WORTH.untitled),
    standingOf(record) *
      (isReview(reading.study.design) ? WORTH.review : 1) *
      (isOfMechanism(record) ? WORTH.mechanism : 1),
  );
  const harms = harmPlacesIn(record, frame);
  const isRenamed = namesOrgan(frame) || frame.outcome.some(({ text }) => rewordingsOf(text).length > 0);
  const asked = frame.outcome.flatMap(({ text }) => stemsOf(text));
  return reading.sentences.flatMap((sentence, index) => {
    const closeness = closenessIn(harms, sentence);
    const namesArms =
      (closenessIn(topics.intervention, sentence) > 0 || isOfTreatmentAlone(record)) &&
      (!namesRival(frame) || (topics.comparator.length > 0 && cuesIn(record, sentence).includes('than')));
    const ofWording = isRenamed || shareOfStems(asked, reading, sentence) > 0 ? 1 : WORTH.reworded;
    const ofArms =
      isWithinClass(record, sentence) ||
      AFTERTHOUGHT.has(reading.passage.words[sentence.from]) ||
      sentence.to - sentence.from > LONGEST_SENTENCE
        ? WORTH.oblique
        : 1;
    const worth = closeness > 0 && namesArms && statesFact(reading, sentence) ? worthOf(record, sentence) : 0;
    return worth > 0 ? [quoteSentence(record, index, worth * closeness * ofTitle * ofWording * ofArms)] : [];
  });
}

/** A small study of something else that saw none of a harm would only reassure falsely. */
const isPassingDenial = ({ record: { reading, topics }, sentence, evidence }: Excerpt): boolean =>
  (evidence.sampleSize ?? Infinity) < SMALL_STUDY &&
  closenessIn(topics.outcome, titleOf(reading)) === 0 &&
  hasWord(reading.passage, reading.sentences[sentence], DENIALS);

const DOUBTING =
  /\b(?:too (?:low|few|small)|insufficient|uncertain|unclear|possible|no (?:cases?|evidence)|not (?:result|associated|increase|cause))\b/i;

const doubtsHarm = ({ evidence: { quote } }: Excerpt): boolean => DOUBTING.test(quote);

/** With no sentence that links drug and harm, a label must not reassure, and a quote must be from a study of that harm. */
function isAstray({ summary: [lead] = [] }: Composition, studies: readonly Candidate[], frame: Frame): boolean {
  const study = studies.find(({ document }) => document.id === lead?.doc);
  return (
    namesOrgan(frame) ||
    (!!study &&
      (lead.polarity === 'positive' || lead.polarity === 'neutral' || harmPlacesIn(study, frame).length === 0))
  );
}

/** Does drug A cause H? Where the weighed verdict settles nothing, the sentences that name both answer, unlabelled. */
export function answerSideEffect(inquiry: Inquiry, weighed: Composition): Composition | undefined {
  const { question, knowledge, records } = inquiry;
  const { intervention, outcome } = question.frame;
  const isDrug = intervention.some(
    ({ concept }) => concept && knowledge.vocabulary.concept(concept.id)?.group !== 'disease',
  );
  if (!isDrug || outcome.length === 0) return undefined;
  const studies = records.map((record) =>
    withOrganHarms(withRewordings(record, question.frame, knowledge.vocabulary), outcome),
  );
  const stated = studies.flatMap((record) => linksIn(record, inquiry));
  const titled = (record: Candidate): Excerpt[] =>
    !mayBeOfThem(record, inquiry)
      ? []
      : titledConclusion(record, [
          record.topics.intervention,
          record.topics.outcome.filter((place) => !isTheirs(record, place)),
        ]);
  const links = mostTellingFirst(stated.length > 0 || namesRival(question.frame) ? stated : studies.flatMap(titled));
  const shown = distinctQuotes(onePerStudy(links))
    .filter(({ relevance }) => relevance >= LEAST_SHARE * links[0].relevance)
    .slice(0, SUMMARY_LENGTH);
  // A verdict on "the heart", or one whose leading study never links drug and harm, is of something else.
  const isOnIt =
    !namesOrgan(question.frame) &&
    (links.length === 0 || links.some(({ evidence }) => evidence.doc === weighed.summary?.[0]?.doc));
  const isSettled = isOnIt && !isUnsettled(weighed, question.frame);
  const withdrawn = withdrawnAmong(intervention, shown);
  if (shown.length === 0)
    return !isSettled && isAstray(weighed, studies, question.frame)
      ? { ...nothingFound(), caveats: withdrawn }
      : undefined;
  if (isSettled)
    return { ...withPlainQuotes(weighed, shown, links), caveats: [...withdrawn, ...(weighed.caveats ?? [])] };
  const blaming = shown.filter(({ record, sentence }) => blames(record, record.reading.sentences[sentence])).length;
  if (blaming === 0 && shown.length === 1 && isPassingDenial(shown[0])) return nothingFound();
  const isDisputed = weighed.verdict === 'no-difference' || weighed.verdict === 'mixed' || shown.some(doubtsHarm);
  const isGiven = intervention.every((mention) => agentOf(mention, knowledge.vocabulary) === 'treatment');
  const told =
    blaming > 0 && isGiven && !isDisputed && !namesRival(question.frame)
      ? `Reported as a harm of ${intervention[0].text} in at least ${countStudies(blaming)} quoted below. The studies are not weighed against each other.`
      : `What was found on this is quoted below, from ${countStudies(shown.length)}, with no verdict drawn. ${NOT_PROOF}`;
  return {
    verdict: 'overview',
    reply: question.isYesNo ? 'maybe' : undefined,
    bottomLine: [...withdrawn, told].join(' '),
    summary: evidenceOf(shown),
    groups: [{ outcome: 'What studies report', verdict: 'overview', polarity: 'unclear', evidence: evidenceOf(shown) }],
  };
}

/** The findings that the verdict rests on, and the sentences that speak most plainly of the harm. Other harms were not asked about. */
function withPlainQuotes(weighed: Composition, shown: readonly Excerpt[], links: readonly Excerpt[]): Composition {
  const { summary: [lead, ...others] = [], groups: [main] = [] } = weighed;
  const labelled = main.evidence
    .filter(
      ({ doc, direction }) => direction && (doc === lead.doc || links.some(({ evidence }) => evidence.doc === doc)),
    )
    .slice(0, MOST_LABELLED);
  const rest = evidenceOf(shown)
    .filter(
      ({ doc, alsoReportedIn = [] }) =>
        ![doc, ...alsoReportedIn].some((id) => id === lead.doc || lead.alsoReportedIn?.includes(id)),
    )
    .map((link) => labelled.find(({ doc, start }) => doc === link.doc && start === link.start) ?? link);
  const opposed = weighed.verdict === 'mixed' ? others.slice(0, 1) : [];
  return {
    ...weighed,
    summary: [...new Set([lead, ...opposed, ...rest])].slice(0, FIRST_QUOTES),
    groups: [
      { ...main, evidence: labelled, more: (main.more ?? 0) + main.evidence.length - labelled.length || undefined },
    ],
    harms: [],
  };
}
