// The sentences in which authors judge a treatment's safety.
import type { SentenceReading } from '../reading/layers.ts';
import { hasWord, overlaps, type TokenRange } from '../text/tokens.ts';
import { wordSet } from '../text/words.ts';
import { isOfTreatment, leadsSentence, leadsTitle, rivalsIn } from './blame.ts';
import { statesFact } from './conclusions.ts';
import { type Excerpt, quoteSentence } from './excerpts.ts';
import { isOnTheQuestion, PATIENTS } from './given-to.ts';
import { CUES, DENIALS, PRECAUTIONS, TOGETHER, UNDECIDED } from './harm-words.ts';
import { cuesIn } from './illnesses.ts';
import type { Inquiry, MatchedRecord } from './inquiry.ts';
import { type Candidate, isReview, isTrial } from './records.ts';
import { standingOf } from './strategies/overview.ts';
import { armCloseness } from './subject.ts';
import { closenessIn, titleOf } from './topic.ts';

/** A conclusion counts for less if the title does not say that the study is of safety. */
const IN_PASSING = 0.4;
const LOWERING = wordSet('decrease decreased decreases lower lowers lowered');
const ALONGSIDE = wordSet('and or');
const OWNING = wordSet('of to');
const AT_REACH = 3;
const OWNER_REACH = 6;

/** "Contraindications to beta-blockers" says nothing of verapamil. */
const isOfSafety = ({ reading: { passage }, topics }: Candidate, range: TokenRange | undefined): boolean =>
  !!range &&
  CUES.findAll(passage, range).some(
    ({ tag, to }) =>
      (tag === 'safety' || tag === 'harm') &&
      (!OWNING.has(passage.words[to]) ||
        passage.words[to + 1] === 'use' ||
        closenessIn(topics.intervention, { from: to, to: to + OWNER_REACH }) > 0),
  );

/** Whether a sentence speaks of a risk of the treatment, and not of one that it lowers. */
function isOfRisk(record: Candidate, sentence: SentenceReading): boolean {
  const { passage } = record.reading;
  const said = PRECAUTIONS.findAll(passage, sentence)
    // "Patients at high risk" says who they are.
    .filter(({ from }) => !passage.words.slice(from - AT_REACH, from).includes('at'))
    .map(({ tag }) => tag);
  const cues = cuesIn(record, sentence);
  const isDenied = hasWord(passage, sentence, DENIALS);
  if (said.includes('precaution')) return isDenied || !cues.includes('benefit');
  const isLowered = cues.includes('benefit') || cues.includes('down') || hasWord(passage, sentence, LOWERING);
  return said.includes('risk') && sentence.role === 'conclusion' && !isLowered && (isDenied || cues.includes('up'));
}

export function raisesRisk({ record, sentence: index }: Pick<Excerpt, 'record' | 'sentence'>): boolean {
  const sentence = record.reading.sentences[index];
  return sentence.polarity === 'negative' && cuesIn(record, sentence).includes('up') && isOfRisk(record, sentence);
}

/** "A is a safe alternative to B": the word of safety follows A with no other drug between. */
function isSafeSubject(record: MatchedRecord, sentence: TokenRange): boolean {
  const own = record.topics.intervention.find((place) => overlaps(place, sentence));
  const rest = { from: own?.to ?? sentence.to, to: sentence.to };
  return (
    isOfSafety(record, { ...rest, to: rivalsIn(record, rest)[0]?.from ?? rest.to }) && leadsSentence(record, sentence)
  );
}

/** "A and B were safe" judges each of them, as long as it sets neither against the other. */
const judgesAlike = (record: MatchedRecord, sentence: SentenceReading): boolean =>
  sentence.role === 'conclusion' &&
  closenessIn(record.topics.intervention, titleOf(record.reading)) > 0 &&
  armCloseness(record, 'intervention') > 0 &&
  cuesIn(record, sentence).includes('safety') &&
  !cuesIn(record, sentence).some((cue) => ['than', 'turn', 'up', 'down', 'condition'].includes(cue)) &&
  record.topics.intervention.some(
    (place) => overlaps(place, sentence) && ALONGSIDE.has(record.reading.passage.words[place.from - 1]),
  ) &&
  !hasWord(record.reading.passage, sentence, TOGETHER);

/** How much a sentence says on the treatment's safety in the patients asked about, from 0 to 1. */
function safetyIn(record: MatchedRecord, sentence: SentenceReading): number {
  const { reading, topics } = record;
  const title = titleOf(reading);
  const patients = PATIENTS.flatMap((slot) => topics[slot]);
  const isConclusion = sentence.role === 'conclusion' && leadsTitle(record);
  const isOfPatients = closenessIn(patients, title) > 0;
  const isSafetyStudy = !!title && leadsTitle(record) && isOfSafety(record, title);
  const isOfSafetyAlone = isSafetyStudy && !cuesIn(record, title).includes('benefit');
  if (isConclusion && isOfPatients && (isOfSafetyAlone || (isSafetyStudy && isOfSafety(record, sentence)))) return 1;
  if (!isOfTreatment(record, sentence) && !(isConclusion && isSafeSubject(record, sentence)))
    return judgesAlike(record, sentence) ? IN_PASSING : 0;
  // Among a study's results, "contraindications" only says who took part.
  const isStatement =
    sentence.role !== 'results' ||
    reading.study.design === 'review' ||
    isReview(reading.study.design) ||
    cuesIn(record, sentence).includes('harm');
  const isOfThem = isStatement && closenessIn(patients, sentence) > 0;
  if (isOfSafety(record, sentence))
    return isConclusion && isSafetyStudy ? 1 : Number(isConclusion || isOfThem) * IN_PASSING;
  // A study of harms concludes on a risk, and seldom with the word "safe".
  if (!isOfRisk(record, sentence)) return 0;
  if (isConclusion && (isOfPatients || sentence.polarity === 'negative' || !isTrial(reading.study.design))) return 1;
  return isOfThem ? IN_PASSING : 0;
}

export function conclusionsOnSafety(record: MatchedRecord, inquiry: Inquiry): Excerpt[] {
  const { reading, topics } = record;
  return reading.sentences
    .flatMap((sentence, index) => {
      const isStated =
        closenessIn(topics.intervention, sentence) > 0 &&
        statesFact(reading, sentence) &&
        !hasWord(reading.passage, sentence, UNDECIDED);
      // A raised risk counts whatever the title, and whichever drug it was measured against.
      const isRaised = isStated && leadsSentence(record, sentence) && raisesRisk({ record, sentence: index });
      const worth = isRaised ? 1 : isStated && safetyIn(record, sentence);
      return worth ? [quoteSentence(record, index, worth * standingOf(record))] : [];
    })
    .filter((excerpt) => isOnTheQuestion(excerpt, record, inquiry));
}
