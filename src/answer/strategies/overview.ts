// Answers that quote sentences under one heading, and judge nothing.
import { namesDisease } from '../../question/agents.ts';
import type { Question } from '../../question/question.ts';
import { type Frame, type Mention, SLOTS, type Slot } from '../../shapes/analysis.ts';
import type { Evidence } from '../../shapes/answer.ts';
import { FIRST_QUOTES } from '../../shapes/outline.ts';
import { countStudies } from '../bottom-line.ts';
import { type Excerpt, evidenceOf, onePerStudy, quoteSentence } from '../excerpts.ts';
import { type Composition, type Inquiry, nothingFound } from '../inquiry.ts';
import { type Candidate, isReview } from '../records.ts';
import { mentionOf, widerTermsOf } from '../rewordings.ts';
import { summarise } from '../summary/summarise.ts';
import { namedInFull } from './naming.ts';
import { clarityOf, inAims, inTitle, isFact, type Statement } from './statement.ts';

/** What a question wants quoted. */
export interface Wanted {
  heading: string;
  caveat: string;
  /** Each study adds an item of its own, so more are quoted. */
  isList?: boolean;
  /** The slots in which a near miss may differ. */
  nearIn: Slot[];
  /** What else to try, last, where the question as it stands has no answer. */
  otherwise?: Attempt[];
  /** How well a sentence answers, where the record's topics are those of this frame. 0 if it does not. */
  worthOf(statement: Statement, frame: Frame): number;
  detailsOf?(statement: Statement): Partial<Evidence>;
}

/** How many studies are quoted, and the least share of the best one's worth that each must have. */
const LIMITS = { answer: { most: 5, least: 0.25 }, list: { most: 7, least: 0.14 } };
const IN_PART = "They match only part of the question's wording: check each title.";
const NOT_ALL = 'This is what the library holds, not a full account.';
const ONE_ONLY = 'One study does not settle a question, and others that are not in this library may disagree.';
const MOST_NEAR_MISSES = 3;
const LEAST_RELEVANCE = 0.015;
/** A study this relevant is quoted however good the best is, for it may disagree. */
const SURE_RELEVANCE = 0.12;
/** A study's further quotes must be worth this share of its first. */
const LEAST_SHARE = 0.25;
/** A study worth this share of the best may be quoted again, and comes before the best study's second quote. */
const RIVAL_SHARE = 0.7;
/** By the number of studies in an answer, how many more quotes each may give. */
const FURTHER_QUOTES: Record<number, number> = { 1: 2, 2: 1, 3: 1, 4: 1 };
const STANDING = { usualSize: 300, fullSize: 10_000, caseReport: 0.2 };

/** How much a study's figures count where no treatment is compared: by size, whatever the design. From 0 to 1. */
export function standingOf({ reading: { study } }: Candidate): number {
  if (study.design === 'case-report') return STANDING.caseReport;
  const size = isReview(study.design) ? STANDING.fullSize : (study.sampleSize ?? STANDING.usualSize);
  return Math.min(1, Math.log1p(size) / Math.log1p(STANDING.fullSize));
}

/** A study gives its main result first, so each that follows counts for this share of the one before. */
const LATER_RESULT = { share: 0.9, most: 4 };

function excerptsIn(record: Candidate, frame: Frame, wanted: Wanted): Excerpt[] {
  let earlier = 0;
  return record.reading.sentences.flatMap((sentence, index) => {
    const statement = { record, sentence };
    const isQuotable = isFact(statement) && (!record.isAside || sentence.role === 'background');
    const worth = isQuotable ? wanted.worthOf(statement, frame) * clarityOf(statement) : 0;
    if (worth < LEAST_RELEVANCE) return [];
    const ofPlace = sentence.role === 'results' ? LATER_RESULT.share ** Math.min(earlier++, LATER_RESULT.most) : 1;
    const excerpt = quoteSentence(record, index, worth * ofPlace);
    return { ...excerpt, evidence: { ...excerpt.evidence, ...wanted.detailsOf?.(statement) } };
  });
}

/** Whether a study's title or aims name all that a frame gives, its people aside. */
function isAbout(record: Candidate, frame: Frame): boolean {
  const given = SLOTS.filter((slot) => slot !== 'population' && frame[slot].length > 0).map(
    (slot) => record.topics[slot],
  );
  return (
    inTitle(record, given.flat()) > 0 && given.every((places) => inTitle(record, places) + inAims(record, places) > 0)
  );
}

/** Every sentence that answers a frame, the best first. */
const excerptsFor = (
  { frame, isLoose, warning }: Attempt,
  wanted: Wanted,
  { records, knowledge }: Inquiry,
): Excerpt[] =>
  records
    .map((record) => namedInFull(record, frame, knowledge.vocabulary, isLoose))
    .filter((record) => !warning || isAbout(record, frame))
    .flatMap((record) => excerptsIn(record, frame, wanted))
    .sort((a, b) => b.relevance - a.relevance);

export const concludes = ({ record, sentence }: Excerpt): boolean =>
  record.reading.sentences[sentence].role === 'conclusion';

/** A study's other quotes. A figure goes first with what the authors made of it, and a conclusion with its figure. */
function furtherQuotes(first: Excerpt, excerpts: readonly Excerpt[]): Excerpt[] {
  const others = excerpts.filter(
    ({ record, sentence, relevance, evidence }) =>
      record === first.record &&
      sentence !== first.sentence &&
      !evidence.background &&
      relevance >= LEAST_SHARE * first.relevance,
  );
  const partner = others.find((other) => concludes(other) !== concludes(first));
  return partner ? [partner, ...others.filter((other) => other !== partner)] : others;
}

function overviewOf(wanted: Wanted, excerpts: readonly Excerpt[], inquiry: Inquiry, warning?: string): Composition {
  const { heading, caveat, isList } = wanted;
  const { most, least } = LIMITS[isList ? 'list' : 'answer'];
  const isWorth = (share: number) => (excerpt: Excerpt) => excerpt.relevance >= share * excerpts[0].relevance;
  const studies = onePerStudy(excerpts)
    .filter((study) => isWorth(least)(study) || study.relevance >= SURE_RELEVANCE)
    .slice(0, most);
  const rivals = studies.filter(isWorth(RIVAL_SHARE)).slice(0, FIRST_QUOTES);
  const further = studies.map((study) =>
    rivals.includes(study) ? furtherQuotes(study, excerpts).slice(0, FURTHER_QUOTES[studies.length] ?? 0) : [],
  );
  const quotes = studies.flatMap((study, index) => [study, ...further[index]]);
  const leading = (isList ? [...studies, ...further[0]] : [...rivals, ...further[0]]).slice(0, FIRST_QUOTES);
  const account = `${heading}: quoted below from ${countStudies(studies.length)}.`;
  return {
    verdict: 'overview',
    bottomLine: `${account} ${warning ?? (studies.length > 1 ? NOT_ALL : ONE_ONLY)}`,
    summary: summarise(inquiry, { leading, rest: studies }, ({ relevance }) => relevance ** 2),
    groups: [{ outcome: heading, verdict: 'overview', polarity: 'unclear', evidence: evidenceOf(quotes) }],
    caveats: [caveat],
  };
}

/** A frame to try, and what the reader must be told if it is the one that is answered. */
export interface Attempt {
  frame: Frame;
  /** Long names need be there only in part. */
  isLoose?: boolean;
  /** Only a study that is squarely about the frame may answer under a warning. */
  warning?: string;
}

const textOf = (mentions: readonly Mention[]): string => mentions.map(({ text }) => text).join(' or ');

export const mayNotBeAbout = (mentions: readonly Mention[]): string =>
  `These quotes may not be about ${textOf(mentions)}: check what each describes.`;

function widened({ frame }: Question): Attempt[] {
  return (['problem', 'outcome'] as const).flatMap((slot) => {
    const wider = frame[slot].flatMap(({ text }) => widerTermsOf(text)).map(mentionOf);
    const warning = `They are about ${textOf(wider)}: none read here is about ${textOf(frame[slot])} alone.`;
    return wider.length > 0 ? [{ frame: { ...frame, [slot]: wider }, warning }] : [];
  });
}

/** People may be left out of a question, unless they are named by a disease or are all that it gives. */
export function ofAnyone(inquiry: Inquiry): Attempt[] {
  const { frame } = inquiry.question;
  const { population, problem, outcome, intervention } = frame;
  const isDisease = (mention: Mention): boolean => namesDisease(mention, inquiry.knowledge.vocabulary);
  if (population.length === 0 || population.some(isDisease) || [...problem, ...outcome, ...intervention].length === 0)
    return [];
  return [{ frame: { ...frame, population: [] }, warning: mayNotBeAbout(population) }];
}

/** A disease without its first words: the "pulmonary nodule" of "solitary pulmonary nodule". */
function shortened({ text }: Mention, { knowledge: { vocabulary } }: Inquiry): Mention[] {
  const words = text.split(' ');
  const ending = words
    .map((_, from) => words.slice(from + 1).join(' '))
    .find((rest) => rest.includes(' ') && vocabulary.lookup(rest).some(({ group }) => group === 'disease'));
  return ending ? [mentionOf(ending)] : [];
}

/** What would answer if one slot were named more loosely, or left out. */
function nearMissesOf(wanted: Wanted, inquiry: Inquiry): Composition['nearMisses'] {
  const { frame } = inquiry.question;
  const given = Object.values(frame).filter((mentions) => mentions.length > 0).length;
  const looser = (['problem', 'outcome'] as const)
    .map((slot) => ({ slot, mentions: frame[slot].flatMap((mention) => shortened(mention, inquiry)) }))
    .filter(({ mentions }) => mentions.length > 0);
  const gaps = wanted.nearIn
    .filter((slot) => given > 1 && frame[slot].length > 0)
    .map((slot) => ({ slot, mentions: [] }));
  for (const { slot, mentions } of [...looser, ...gaps]) {
    const found = onePerStudy(excerptsFor({ frame: { ...frame, [slot]: mentions } }, wanted, inquiry));
    if (found.length > 0)
      return evidenceOf(found.slice(0, MOST_NEAR_MISSES)).map((evidence) => ({ ...evidence, misses: [slot] }));
  }
  return [];
}

/** The best sentences for the question as it stands, or else for a wider one, which the bottom line then names. */
export function answerByQuoting(wanted: Wanted, inquiry: Inquiry): Composition {
  const attempts: Attempt[] = [
    { frame: inquiry.question.frame },
    { frame: inquiry.question.frame, isLoose: true, warning: IN_PART },
    ...widened(inquiry.question),
    ...ofAnyone(inquiry),
    ...(wanted.otherwise ?? []),
  ];
  for (const attempt of attempts) {
    // A remark in passing is too slight to answer a question that it only partly fits.
    const excerpts = excerptsFor(attempt, wanted, inquiry).filter(({ record }) => !attempt.warning || !record.isAside);
    // Of studies that match in part, only the best is likely to be the one meant.
    const quoted = excerpts.filter(({ record }) => !attempt.isLoose || record === excerpts[0].record);
    if (quoted.length > 0) return overviewOf(wanted, quoted, inquiry, attempt.warning);
  }
  return nothingFound(inquiry.areChosen ? [] : nearMissesOf(wanted, inquiry));
}
