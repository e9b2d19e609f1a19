import type { Design, Document } from '../../shapes/document.ts';
import type { Tokens } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import { spelledNumberAt } from '../numbers/numerals.ts';
import { titleEnd } from '../roles/title.ts';
import { DESIGN_CUES, type DesignCue } from './design-cues.ts';

/** What a record says of itself, besides its text. */
export type RecordFacts = Partial<Pick<Document, 'title' | 'publicationTypes' | 'mesh'>>;

/** The first row that a record's types match wins. `Review` and `Clinical Trial` are vague, and the text may say more. */
const PUBLICATION_TYPES: readonly [Design, RegExp][] = [
  ['animal', /veterinary/],
  ['protocol', /protocol/],
  ['guideline', /guideline|consensus/],
  ['meta-analysis', /meta-analysis/],
  ['systematic-review', /systematic review/],
  ['randomised-trial', /(?<!non-?)randomi[sz]ed/],
  ['case-report', /case report/],
  ['trial', /trial/],
  ['review', /review|editorial/],
  ['cohort', /observational study/],
];

const MESH_DESIGNS: readonly [Design, RegExp][] = [
  ['randomised-trial', /^(?:double-blind method|random allocation)$/],
  ['case-control', /^case-control studies$/],
  ['cross-sectional', /^cross-sectional studies$/],
  ['cohort', /^(?:cohort|longitudinal|retrospective|prospective|follow-up) studies$/],
];

/** What the text may make of a vague publication type. */
const REFINEMENTS: Partial<Record<Design, readonly Design[]>> = {
  review: ['guideline', 'meta-analysis', 'systematic-review', 'protocol'],
  trial: ['randomised-trial', 'protocol'],
  cohort: ['case-control', 'cross-sectional', 'protocol'],
  // Indexers typed protocols as trials until 2019.
  'randomised-trial': ['protocol'],
  'systematic-review': ['meta-analysis', 'protocol'],
};

/** Without its qualifiers and its star. */
function bareHeading(heading: string): string {
  const slash = heading.indexOf('/');
  return (slash < 0 ? heading : heading.slice(0, slash)).replace('*', '').toLowerCase();
}

/** The design of a study: from its publication types and MeSH headings where they tell, else from its text. */
export function studyDesign(tokens: Tokens, record: RecordFacts = {}): Design {
  const headings = (record.mesh ?? []).map(bareHeading);
  if (headings.includes('animals') && !headings.includes('humans')) return 'animal';
  const written = designOfText(countCues(tokens), headings.includes('humans') && !headings.includes('animals'));
  const types = (record.publicationTypes ?? []).map((type) => type.toLowerCase());
  const typed = typedDesign(types, written);
  if (typed === undefined) return written === 'unknown' ? (firstMatch(MESH_DESIGNS, headings) ?? written) : written;
  const isUnindexedAnimal = written === 'animal' && !headings.includes('humans');
  return isUnindexedAnimal || REFINEMENTS[typed]?.includes(written) ? written : typed;
}

/** Indexers gave a review of trials the types of the trials too. */
function typedDesign(types: readonly string[], written: Design): Design | undefined {
  const typed = firstMatch(PUBLICATION_TYPES, types);
  const isOfTrials = (typed === 'trial' || typed === 'randomised-trial') && types.includes('review');
  return isOfTrials && written !== 'randomised-trial' ? 'review' : typed;
}

function firstMatch(table: readonly [Design, RegExp][], names: readonly string[]): Design | undefined {
  return names.length === 0 ? undefined : table.find(([, pattern]) => names.some((name) => pattern.test(name)))?.[0];
}

type Tally = DesignCue | 'countedPeople' | 'studiedAnimals' | 'countedStudies';

interface Cues {
  /** In the whole text. */
  count(cue: Tally): number;
  inTitle(cue: Tally): boolean;
}

/** What is counted, as in "84 dogs" or "women (n=540)", is what was studied. */
const COUNTED = new Map<DesignCue, Tally>([
  ['people', 'countedPeople'],
  ['animals', 'studiedAnimals'],
  ['trials', 'countedStudies'],
  ['studies', 'countedStudies'],
]);
const ACTED_ON = wordSet('were received underwent had weighing');
const COUNT_REACH = 5;

function countCues(tokens: Tokens): Cues {
  const { words } = tokens;
  const all = new Map<Tally, number>();
  const title = new Set<Tally>();
  const titleTo = titleEnd(tokens);
  const add = (cue: Tally, index: number): void => {
    all.set(cue, (all.get(cue) ?? 0) + 1);
    if (index < titleTo) title.add(cue);
  };
  for (const cue of DESIGN_CUES.findAll(tokens)) {
    const index = cue.from;
    add(cue.tag, index);
    const counted = COUNTED.get(cue.tag);
    const isActedOn = cue.tag === 'animals' && ACTED_ON.has(words[cue.to]);
    if (counted && (isActedOn || words[cue.to + 1] === 'n' || isCounted(tokens, index))) add(counted, index);
  }
  return { count: (cue) => all.get(cue) ?? 0, inTitle: (cue) => title.has(cue) };
}

function isCounted(tokens: Tokens, noun: number): boolean {
  for (let at = noun - 1; at >= Math.max(0, noun - COUNT_REACH); at--) {
    const { shape, kind, isContent, word } = tokens.lexemes[at];
    if (kind === 'number' ? !shape.includes('.') : spelledNumberAt(tokens, at, noun)) return true;
    if (!isContent && word !== '-') return false;
  }
  return false;
}

function designOfText(cues: Cues, isIndexedHuman: boolean): Design {
  if (isProtocol(cues)) return 'protocol';
  const synthesis = synthesisOf(cues);
  if (isAnimalStudy(cues) && !(isIndexedHuman && cues.count('people') > 0)) return 'animal';
  return synthesis ?? designInTitle(cues) ?? designInAbstract(cues);
}

function isProtocol({ count, inTitle }: Cues): boolean {
  if (inTitle('protocol')) return count('finding') < 2 || count('plan') > 0;
  return (
    count('plan') >= 2 + 2 * count('finding') ||
    (count('plan') > 0 && !count('finding') && (count('protocol') > 0 || count('past') + count('review') <= 1))
  );
}

/** A human trial may recall mice in its background; an animal study may speak of patients, but counts none. */
function isAnimalStudy({ count, inTitle }: Cues): boolean {
  const mentions = count('animals') + count('laboratory') + count('cultured');
  if (count('countedPeople') > 0) return count('studiedAnimals') > count('countedPeople') && mentions > count('people');
  if (inTitle('animals') || inTitle('laboratory')) return !inTitle('people');
  if (count('cultured') > 0 && count('allocation') + count('blinded') === 0) return true;
  if (count('studiedAnimals') > 0) return 2 * mentions >= count('people');
  return mentions >= 2 && mentions > 2 * count('people') && count('review') + count('blinded') === 0;
}

function synthesisOf({ count, inTitle }: Cues): Design | undefined {
  const isTrial = inTitle('randomised') || count('allocation') > 0;
  if (inTitle('pooling')) return 'meta-analysis';
  const isPooled = count('pooling') + count('pooled') > 0;
  if (inTitle('systematic') || count('cochrane') > 0) return isPooled ? 'meta-analysis' : 'systematic-review';
  const isStudy = isTrial || inTitle('aboutGuidelines') || count('countedPeople') > 0;
  if (
    (inTitle('guideline') && !isStudy) ||
    (count('recommends') >= 2 + Number(!count('guideline')) && count('finding') === 0)
  )
    return 'guideline';
  const signs = count('search') + count('countedStudies') + Math.min(1, count('systematic') + count('pooling'));
  const isSearch = signs >= 2 + Number(isTrial) && count('search') + count('countedStudies') > 0;
  const isSynthesis = count('search') > 0 || isPooled || count('systematic') > 0 || count('countedStudies') > 2;
  if (!isSearch || !isSynthesis || inTitle('randomised')) return undefined;
  return isPooled ? 'meta-analysis' : 'systematic-review';
}

function designInTitle({ count, inTitle }: Cues): Design | undefined {
  if (inTitle('unrandomised')) return inTitle('cohort') ? 'cohort' : 'trial';
  if (inTitle('caseControl')) return 'case-control';
  if (inTitle('cohort') && count('allocation') === 0) return 'cohort';
  if (inTitle('randomised') || inTitle('allocation')) return 'randomised-trial';
  if (inTitle('crossSectional')) return 'cross-sectional';
  if (inTitle('caseReport')) return 'case-report';
  return inTitle('review') && count('allocation') === 0 ? 'review' : undefined;
}

function designInAbstract({ count }: Cues): Design {
  const isReview = count('review') > 0 && count('countedPeople') === 0 && count('finding') === 0;
  if (count('allocation') > count('unrandomised') && !count('caseControl')) return 'randomised-trial';
  if (count('caseControl') > 0) return 'case-control';
  if (count('caseReport') > 0 && count('finding') === 0 && count('blinded') === 0 && !isReview) return 'case-report';
  if (isReview) return 'review';
  if (count('unrandomised') > 0) return count('cohort') > 0 ? 'cohort' : 'trial';
  if (
    count('randomised') > count('cohort') + count('followed') / 3 ||
    (count('blinded') > 0 && count('randomised') > 0)
  )
    return 'randomised-trial';
  if (count('crossSectional') > 0 && count('crossSectional') >= count('cohort')) return 'cross-sectional';
  if (count('cohort') > 0) return 'cohort';
  if (count('blinded') > 0 || count('trial') > count('followed')) return 'trial';
  if (count('survey') > count('followed')) return 'cross-sectional';
  if (count('followed') > 0 && count('countedPeople') + count('finding') > 0) return 'cohort';
  if (count('matched') > 0) return 'case-control';
  // A study tells what was done; an essay stays in the present tense.
  const isEssay =
    count('countedPeople') + count('finding') === 0 &&
    (count('trials') > 0 || count('present') >= 3 + 2 * count('past'));
  return isEssay ? 'review' : 'unknown';
}
