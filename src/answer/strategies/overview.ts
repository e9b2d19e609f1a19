// Answers that quote sentences under one heading, and judge nothing.
import type { Question } from '../../question/question.ts';
import type { Frame, Mention, Slot } from '../../shapes/analysis.ts';
import type { Evidence } from '../../shapes/answer.ts';
import { FIRST_QUOTES } from '../../shapes/outline.ts';
import { countStudies } from '../bottom-line.ts';
import { type Excerpt, evidenceOf, onePerStudy, quoteSentence } from '../excerpts.ts';
import { type Composition, type Inquiry, nothingFound } from '../inquiry.ts';
import { type Candidate, isReview } from '../records.ts';
import { mentionOf, widerTermsOf } from '../rewordings.ts';
import { summarise } from '../summary/summarise.ts';
import { namedInFull } from './naming.ts';
import { clarityOf, isFact, type Statement } from './statement.ts';

/** What a question wants quoted. */
export interface Wanted {
  heading: string;
  caveat: string;
  mostStudies?: number;
  /** The slots in which a near miss may differ. */
  nearIn: Slot[];
  /** How well a sentence answers, where the record's topics are those of this frame. 0 if it does not. */
  worthOf(statement: Statement, frame: Frame): number;
  detailsOf?(statement: Statement): Partial<Evidence>;
}

const MOST_STUDIES = 5;
const MOST_NEAR_MISSES = 3;
const LEAST_RELEVANCE = 0.015;
/** A sentence worth less than this share of the best is left out. */
const LEAST_SHARE = 0.25;
/** A study worth this share of the best is quoted twice, and comes before the best study's second quote. */
const RIVAL_SHARE = 0.7;
const MOST_QUOTED_TWICE = 2;
/** With more studies than this, each is quoted once. */
const FEW_STUDIES = 4;
const STANDING = { usualSize: 300, fullSize: 10_000, caseReport: 0.2 };

/** How much a study's figures count where no treatment is compared: by size, whatever the design. From 0 to 1. */
export function standingOf({ reading: { study } }: Candidate): number {
  if (study.design === 'case-report') return STANDING.caseReport;
  const size = isReview(study.design) ? STANDING.fullSize : (study.sampleSize ?? STANDING.usualSize);
  return Math.min(1, Math.log1p(size) / Math.log1p(STANDING.fullSize));
}

/** Every sentence that answers a frame, the best first. */
function excerptsFor(frame: Frame, wanted: Wanted, { records, knowledge }: Inquiry): Excerpt[] {
  const excerpts = records.flatMap((found) => {
    const record = namedInFull(found, frame, knowledge.vocabulary);
    return record.reading.sentences.flatMap((sentence, index) => {
      const statement = { record, sentence };
      const relevance = isFact(statement) ? wanted.worthOf(statement, frame) * clarityOf(statement) : 0;
      if (relevance < LEAST_RELEVANCE) return [];
      const excerpt = quoteSentence(record, index, relevance);
      return { ...excerpt, evidence: { ...excerpt.evidence, ...wanted.detailsOf?.(statement) } };
    });
  });
  return excerpts.sort((a, b) => b.relevance - a.relevance);
}

const concludes = ({ record, sentence }: Excerpt): boolean => record.reading.sentences[sentence].role === 'conclusion';

/** A figure goes with what the authors made of it, and a conclusion with its figure; failing that, with the next best. */
function secondQuote(first: Excerpt, excerpts: readonly Excerpt[]): Excerpt[] {
  const others = excerpts.filter(
    ({ record, sentence, relevance, evidence }) =>
      record === first.record &&
      sentence !== first.sentence &&
      !evidence.background &&
      relevance >= LEAST_SHARE * first.relevance,
  );
  const second = others.find((other) => concludes(other) !== concludes(first)) ?? others[0];
  return second ? [second] : [];
}

function overviewOf(wanted: Wanted, excerpts: readonly Excerpt[], inquiry: Inquiry, warning?: string): Composition {
  const { heading, caveat, mostStudies = MOST_STUDIES } = wanted;
  const isWorth = (share: number) => (excerpt: Excerpt) => excerpt.relevance >= share * excerpts[0].relevance;
  const studies = onePerStudy(excerpts).filter(isWorth(LEAST_SHARE)).slice(0, mostStudies);
  const rivals = studies.filter(isWorth(RIVAL_SHARE));
  const twice = studies.length > FEW_STUDIES ? [] : rivals.slice(0, MOST_QUOTED_TWICE);
  const quotes = studies.flatMap((study) => [study, ...(twice.includes(study) ? secondQuote(study, excerpts) : [])]);
  const leading = [...twice, ...secondQuote(studies[0], excerpts)];
  const account = `${heading}: quoted below from ${countStudies(studies.length)}.`;
  return {
    verdict: 'overview',
    bottomLine: `${account} ${warning ?? 'This is what the library holds, not a full account.'}`,
    summary: summarise(
      inquiry,
      { leading: twice.length > 0 ? leading : rivals.slice(0, FIRST_QUOTES), rest: studies },
      ({ relevance }) => relevance ** 2,
    ),
    groups: [{ outcome: heading, verdict: 'overview', polarity: 'unclear', evidence: evidenceOf(quotes) }],
    caveats: [caveat],
  };
}

/** A frame to try, and what the reader must be told if it is the one that is answered. */
interface Attempt {
  frame: Frame;
  warning?: string;
}

const textOf = (mentions: readonly Mention[]): string => mentions.map(({ text }) => text).join(' or ');

function widened({ frame }: Question): Attempt[] {
  return (['problem', 'outcome'] as const).flatMap((slot) => {
    const wider = frame[slot].flatMap(({ text }) => widerTermsOf(text)).map(mentionOf);
    const warning = `They are about ${textOf(wider)}: none read here is about ${textOf(frame[slot])} alone.`;
    return wider.length > 0 ? [{ frame: { ...frame, [slot]: wider }, warning }] : [];
  });
}

const isDisease = ({ concept }: Mention, { knowledge }: Inquiry): boolean =>
  !!concept && knowledge.vocabulary.concept(concept.id)?.group === 'disease';

/** People may be left out of a question, unless they are named by a disease or are all that it gives. */
function ofAnyone(inquiry: Inquiry): Attempt[] {
  const { frame } = inquiry.question;
  const { population, problem, outcome, intervention } = frame;
  if (
    population.length === 0 ||
    population.some((mention) => isDisease(mention, inquiry)) ||
    [...problem, ...outcome, ...intervention].length === 0
  )
    return [];
  const warning = `These quotes may not be about ${textOf(population)}: check whom each describes.`;
  return [{ frame: { ...frame, population: [] }, warning }];
}

/** What would answer if one slot were cut down to its core, or left out. */
function nearMissesOf(wanted: Wanted, inquiry: Inquiry): Composition['nearMisses'] {
  const { frame } = inquiry.question;
  const given = Object.values(frame).filter((mentions) => mentions.length > 0).length;
  const cores = (['problem', 'outcome'] as const).flatMap((slot) => {
    const mentions = frame[slot].flatMap(({ text, core, concept }) =>
      core && core.text !== text && text.endsWith(core.text) && isDisease({ ...core, concept }, inquiry)
        ? { ...core, concept }
        : [],
    );
    return mentions.length > 0 ? { slot, mentions } : [];
  });
  const gaps = wanted.nearIn
    .filter((slot) => given > 1 && frame[slot].length > 0)
    .map((slot) => ({ slot, mentions: [] }));
  for (const { slot, mentions } of [...cores, ...gaps]) {
    const found = onePerStudy(excerptsFor({ ...frame, [slot]: mentions }, wanted, inquiry));
    if (found.length > 0)
      return evidenceOf(found.slice(0, MOST_NEAR_MISSES)).map((evidence) => ({ ...evidence, misses: [slot] }));
  }
  return [];
}

/** The best sentences for the question as it stands, or else for a wider one, which the bottom line then names. */
export function answerByQuoting(wanted: Wanted, inquiry: Inquiry): Composition {
  const attempts: Attempt[] = [{ frame: inquiry.question.frame }, ...widened(inquiry.question), ...ofAnyone(inquiry)];
  for (const { frame, warning } of attempts) {
    const excerpts = excerptsFor(frame, wanted, inquiry);
    if (excerpts.length > 0) return overviewOf(wanted, excerpts, inquiry, warning);
  }
  return nothingFound(inquiry.areChosen ? [] : nearMissesOf(wanted, inquiry));
}
