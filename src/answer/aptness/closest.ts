// A study may be plainly on a question though none of its sentences can be matched to it slot by slot.
import type { Asks } from '../../question/question.ts';
import type { SentenceReading } from '../../reading/layers.ts';
import { type Excerpt, evidenceOf, onePerStudy, quoteSentence } from '../excerpts.ts';
import { namesEveryDrug } from '../given-to.ts';
import { type Composition, citedIn, type Inquiry } from '../inquiry.ts';
import { type Candidate, isReview } from '../records.ts';
import { concludes, standingOf } from '../strategies/overview.ts';
import { NOT_PROOF } from '../strategies/safety.ts';
import { clarityOf, isFact } from '../strategies/statement.ts';
import type { Judged } from './aptness.ts';
import { MAY_BE_ASTRAY } from './doubtful.ts';
import { slotShares } from './shares.ts';

/** The least aptness for a study to be quoted: beside an answer, as close to the question, and as near it. */
const LEAST = { beside: 0.75, close: 0.55, near: 0.2 };
/** A study that is less apt than the best by more than this is left out. */
const WIDEST_GAP = 0.15;
/** One that falls this little short of the least is quoted beside one that reaches it. */
const MARGIN = 0.05;
const MOST = { studies: 3, near: 2 };
/** What a sentence gains, beside the share of the question's words that it holds. */
const GAIN = { conclusion: 0.5, firstConclusion: 0.15, figures: 0.25, wantedFigures: 0.6 };
const OF_FIGURES: readonly Asks[] = ['frequency', 'accuracy'];
/** A second quote must hold this share of the question's words. */
const LEAST_FOR_FIGURES = 0.3;
const LEAST_OF_SLOT = 0.3;
/** How far a study's size and design move it among those that are equally apt. */
const STANDING_SWAY = 0.2;

const hasFigures = ({ statistics: { estimates, accuracy, figures } }: SentenceReading): boolean =>
  estimates.length + accuracy.length + figures.length > 0;

/** A study's best conclusion or result for the question, then a conclusion to go with a result, or figures with a conclusion. */
function quotesOf({ record, aptness }: Judged, { question, knowledge }: Inquiry): Excerpt[] {
  const { sentences } = record.reading;
  const shares = slotShares(question.frame, record.reading, knowledge).filter(
    ({ slot }, _, all) => slot !== 'population' || all.length === 1,
  );
  // What a title names, its sentences need not repeat. What it does not name, they must.
  const weights = shares.map(({ slot, shareIn }) => (slot === 'problem' ? 0.5 : 1) * (2 - shareIn(sentences[0])));
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const scored = sentences.flatMap((sentence, index) => {
    if (sentence.role === 'background' || !isFact({ record, sentence })) return [];
    const share = shares.reduce((sum, { shareIn }, at) => sum + (weights[at] * shareIn(sentence)) / total, 0);
    const isConclusion = sentence.role === 'conclusion';
    const gain =
      (isConclusion ? GAIN.conclusion : 0) +
      (isConclusion && sentences[index - 1]?.role !== 'conclusion' ? GAIN.firstConclusion : 0) +
      (hasFigures(sentence) ? (OF_FIGURES.includes(question.asks) ? GAIN.wantedFigures : GAIN.figures) : 0);
    const mayStandIn =
      isConclusion && shares.some(({ slot, shareIn }) => slot === 'intervention' && shareIn(sentences[0]) === 1);
    return share > 0 || mayStandIn
      ? { sentence, index, share, worth: (share + gain) * clarityOf({ record, sentence }) }
      : [];
  });
  const [first, ...rest] = scored.sort((a, b) => b.worth - a.worth);
  if (!first) return [];
  const second = rest.find(({ sentence, share }) =>
    first.sentence.role === 'conclusion'
      ? hasFigures(sentence) && share >= LEAST_FOR_FIGURES
      : sentence.role === 'conclusion',
  );
  return [first, ...(second ? [second] : [])].map(({ index }) => quoteSentence(record, index, aptness));
}

/** The model is misled where each word of a condition's name stands in another place. */
const namesProblem = ({ topics }: Candidate, { question }: Inquiry): boolean =>
  question.frame.problem.length === 0 || topics.problem.length > 0;

/** The quotes of each study that is nearly as apt as the best, if that reaches `least`. */
function closestStudies(judged: readonly Judged[], least: number, inquiry: Inquiry): Excerpt[][] {
  const rankOf = ({ record, aptness }: Judged): number => aptness + STANDING_SWAY * standingOf(record);
  const quoted = judged
    .filter(({ aptness }) => aptness >= least - MARGIN)
    .sort((a, b) => rankOf(b) - rankOf(a))
    .map((each) => quotesOf(each, inquiry))
    .filter((quotes) => quotes.length > 0);
  const best = Math.max(0, ...quoted.map(([{ relevance }]) => relevance));
  if (best < least) return [];
  const apt = quoted.filter(([{ relevance }]) => relevance >= best - WIDEST_GAP);
  const naming = apt.filter(([{ record }]) => namesProblem(record, inquiry));
  const near = naming.length > 0 ? naming : apt;
  return onePerStudy(near.map(([first, ...rest]) => ({ ...first, rest }))).map((first) => [first, ...first.rest]);
}

/** A study that is only near must have a word of each thing asked about: one of jaw surgery is not near one of the prostate. */
function touchesEverySlot({ record: { reading }, aptness }: Judged, { question, knowledge }: Inquiry): boolean {
  return (
    aptness >= LEAST.near &&
    slotShares(question.frame, reading, knowledge).every(
      ({ slot, shareIn }) => slot === 'population' || shareIn(...reading.sentences) >= LEAST_OF_SLOT,
    )
  );
}

const SEE_REVIEW = 'A systematic review, quoted second, has no say in this and may conclude otherwise.';

const TOLD = {
  close:
    'No finding matches every word of the question, so there is no verdict. The closest studies are quoted in their own words: check that their titles fit.',
  near: MAY_BE_ASTRAY,
};

/** Where nothing matched in full, the most apt studies are offered as near misses, and never as the answer. */
export function withClosest(composition: Composition, read: readonly Judged[], inquiry: Inquiry): Composition {
  if (composition.definition) return composition;
  const isOfSafety = inquiry.question.asks === 'safety';
  const judged = read.filter(
    ({ record }) => !isOfSafety || namesEveryDrug(record, { from: 0, to: record.reading.passage.count }, inquiry),
  );
  const close = closestStudies(judged, LEAST.close, inquiry).slice(0, MOST.studies);
  const studies =
    close.length > 0
      ? close
      : closestStudies(
          judged.filter((each) => touchesEverySlot(each, inquiry)),
          LEAST.near,
          inquiry,
        ).slice(0, MOST.near);
  if (studies.length === 0) return composition;
  const isFew = close.length > 0 && close.length < MOST.studies;
  // A result may share only a word with the question, so the best study's conclusion goes with it.
  const quotes = studies.flatMap((each, rank) => (isFew || (rank === 0 && !concludes(each[0])) ? each : each[0]));
  const told = [close.length > 0 ? TOLD.close : TOLD.near, ...(isOfSafety ? [NOT_PROOF] : [])];
  // A strategy's own near miss says in which slot its study differs.
  const nearMisses = evidenceOf(quotes).map((evidence) => ({
    ...evidence,
    misses: composition.nearMisses?.find(({ doc }) => doc === evidence.doc)?.misses,
  }));
  return {
    verdict: 'insufficient',
    bottomLine: told.join(' '),
    nearMisses,
    caveats: composition.verdict === 'insufficient' ? (composition.caveats ?? []) : [],
  };
}

/** An answer from one or two studies must not hide another that is plainly on the question, and may disagree. */
export function withOtherStudies(composition: Composition, judged: readonly Judged[], inquiry: Inquiry): Composition {
  const cited = new Set(
    citedIn({ ...composition, harms: [] }).flatMap(({ doc, alsoReportedIn = [] }) => [doc, ...alsoReportedIn]),
  );
  if (cited.size >= MOST.studies) return composition;
  const others = judged.filter(({ record }) => !cited.has(record.document.id) && namesProblem(record, inquiry));
  const studies = closestStudies(others, LEAST.beside, inquiry).slice(0, MOST.studies - cited.size);
  if (studies.length === 0) return composition;
  const evidence = evidenceOf(studies.map(([first]) => first));
  const group = { outcome: 'What other studies conclude', verdict: 'overview', polarity: 'unclear', evidence } as const;
  const widened = { ...composition, groups: [...(composition.groups ?? []), group] };
  const [lead] = composition.summary ?? [];
  // A review whose result could not be labelled still outranks the trial that gave the verdict.
  const review =
    lead?.direction && !isReview(lead.design) ? evidence.find(({ design }) => isReview(design)) : undefined;
  if (!review) return widened;
  const bottomLine = `${composition.bottomLine} ${SEE_REVIEW}`;
  return { ...widened, bottomLine, summary: [lead, review, ...(composition.summary ?? []).slice(1)] };
}
