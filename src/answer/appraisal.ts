// What a study tested, and the one sentence in which its authors say whether it works.
import type { ConceptRange, SentenceReading, SlotRange } from '../reading/layers.ts';
import { isNoun } from '../reading/syntax/word-classes.ts';
import { PhraseTable } from '../text/phrases.ts';
import { overlaps, spanOf, type TokenRange } from '../text/tokens.ts';
import { wordSet } from '../text/words.ts';
import { isInactive } from './arms.ts';
import { tellsResult } from './conclusions.ts';
import { groupBy } from './outcomes.ts';
import { isReview } from './records.ts';
import { closenessIn, shareOfStems, stemsOf, tellingWords } from './topic.ts';
import type { TreatedRecord } from './treated.ts';

const CUES = new PhraseTable({
  works: `effective, effectively, efficacious, efficacy, effectiveness, ineffective, benefit, benefits, beneficial,
    superior, noninferior, non-inferior, relief, recommended, first-line, first line, of choice, useful, helpful,
    support the use, supports the use`,
  /** These appraise a treatment only beside the name of the condition, or of how patients fare. */
  changes: `improve, improves, improved, improving, improvement, improvements, reduce, reduces, reduced, reducing,
    reduction, reductions, decrease, decreases, decreased, lower, lowers, lowered, relieve, relieves, relieved, prevent,
    prevents, prevented, preventing, help, helps, no effect, better, equivalent, inferior, not affect`,
  /** More is better only of an outcome that was asked for, such as quitting. */
  raises: 'increase, increases, increased',
  fares: 'mortality, death, deaths, survival, outcomes, morbidity, cardiovascular events, hospitalization, symptoms',
  open: `insufficient, no evidence, not enough, limited, little evidence, lack of, inconclusive, uncertain, unable,
    cannot, no trials, no randomised, no reliable, very low, low-quality, low quality, poor quality, no good evidence,
    paucity, conflicting, preliminary, too few, or refute, no high-quality, no research evidence, limits, pilot`,
  /** Of how it works, of the method, or of its harms. */
  aside: `due to, be due, mechanism, provides a method, study design, should include, should be adjusted,
    have implications, subgroups, minimum effective, increased risk of, might indicate, were reported, effective dose,
    direction of, may contribute, reflection of, new studies, should focus, current guidelines, clinical guidelines,
    guidelines recommend, must be weighed, more definitive, post hoc, exploratory, misleading, these results can,
    unselected, predictive, subgroup, an attempt, bias, imputation`,
  /** As a sentence's first words, these lean on the one before. */
  leaning:
    'however, this treatment, this drug, the drug, these drugs, these agents, this effect, this benefit, the latter, concerning, it, its, thus, hence',
});

/** The vocabulary has these among its chemicals. */
const NOT_DRUGS = wordSet(
  'drug tablet salt water spray receptor combination potassium agent antioxidant capsule suppository channel beta',
);

/** The say of a conclusion that finds too little evidence to tell, and of one that leaves the condition unnamed: in a review, it may be of a minor treatment. */
const SHARE = { open: 0.35, unnamed: 0.8, unnamedInReview: 0.45 };

export interface Tested {
  key: string;
  name: string;
}

const isTreatment = ({ slot }: SlotRange): boolean => slot === 'intervention' || slot === 'comparator';

/** The drugs that a stretch names; a class only where it names no member. */
export function drugsIn({ reading, touchesCondition }: TreatedRecord, range: TokenRange): Tested[] {
  const { passage, concepts } = reading;
  const isDrug = (named: ConceptRange): boolean =>
    named.concept.group === 'chemical' &&
    !touchesCondition(named) &&
    !NOT_DRUGS.has(passage.lexemes[named.to - 1].lemma) &&
    !isInactive(spanOf(passage, named).text);
  const drugs = concepts.filter((named) => overlaps(named, range) && isDrug(named));
  const members = drugs.filter(({ group }) => !group);
  const named = (members.length > 0 ? members : drugs).map((drug) => ({
    key: drug.concept.name.toLowerCase(),
    name: spanOf(passage, drug).text,
  }));
  return groupBy(named, ({ key }) => key).map(([first]) => first);
}

/** The treatments of a study's title, which has their plainest names: its drugs, or else its longest name of a treatment. */
export function testedIn(record: TreatedRecord, conclusion?: TokenRange): Tested[] {
  const { reading, title, touchesCondition } = record;
  const drugs = drugsIn(record, title);
  if (drugs.length > 0) return drugs;
  const [name] = reading.sentences[0].slots
    .filter((range) => isTreatment(range) && isNoun(reading.syntax.tags[range.to - 1]) && !touchesCondition(range))
    .map((range) => spanOf(reading.passage, range).text)
    .filter((text) => !isInactive(text) && tellingWords(text).length > 0)
    .sort((a, b) => b.length - a.length);
  // Where the conclusion is of drugs and not of this, the name is in doubt: "rate control during programmed exercise".
  const isOfDrugs = conclusion && drugsIn(record, conclusion).length > 0;
  if (isOfDrugs && shareOfStems(stemsOf(name ?? ''), reading, conclusion) < 1) return [];
  return name ? [{ key: stemsOf(name).join(' '), name }] : [];
}

/** Whether a sentence opens on a disease that is neither the one asked about nor an outcome of it. */
function isOfAnotherDisease(record: TreatedRecord, sentence: SentenceReading): boolean {
  const diseases = record.reading.concepts.filter(({ concept }) => concept.group === 'disease');
  const first = diseases.find((named) => overlaps(named, sentence));
  if (!first || record.touchesCondition(first) || closenessIn(record.topics.population, first) > 0) return false;
  const isOutcome = sentence.slots.some((range) => range.slot === 'outcome' && overlaps(range, first));
  const isTitled = diseases.some((named) => overlaps(named, record.title) && named.concept.name === first.concept.name);
  return record.namesTarget(sentence) ? isTitled && !record.needsTarget : !isOutcome;
}

/** The tagger misses many a therapy that goes by its initials, so an abbreviation of the title's words will do. */
function namesTreatment(record: TreatedRecord, sentence: SentenceReading): boolean {
  const { reading, title, touchesCondition } = record;
  const isTitled = (long: TokenRange): boolean =>
    !touchesCondition(long) && shareOfStems(stemsOf(spanOf(reading.passage, long).text), reading, title) === 1;
  return (
    sentence.slots.some(isTreatment) ||
    drugsIn(record, sentence).length > 0 ||
    reading.discourse.aliases.slice(sentence.from, sentence.to).some((long) => long && isTitled(long))
  );
}

const namesTitledDrug = (record: TreatedRecord, sentence: TokenRange): boolean =>
  drugsIn(record, sentence).some(({ key }) => drugsIn(record, record.title).some((titled) => titled.key === key));

/** Whether a sentence speaks of patients "without" the condition. */
const isOfUnaffected = ({ reading, namesTarget }: TreatedRecord, { from, to }: TokenRange): boolean =>
  reading.passage.words
    .slice(from, to)
    .some((word, at) => word === 'without' && namesTarget({ from: from + at + 1, to: from + at + 2 }));

/** How much a sentence says on whether a treatment works for the condition, from 0 to 1. */
function appraisalIn(record: TreatedRecord, sentence: SentenceReading): number {
  const { reading, namesTarget, needsTarget } = record;
  const cues = CUES.findAll(reading.passage, sentence).flatMap(({ tag, from }) =>
    tag !== 'leaning' || from === sentence.from ? tag : [],
  );
  const isNamed = namesTarget(sentence);
  const unnamed =
    isReview(reading.study.design) && !namesTitledDrug(record, sentence) ? SHARE.unnamedInReview : SHARE.unnamed;
  const appraises =
    // Some databases cut an abstract off at its first subscript.
    /[.)]/.test(reading.passage.words[sentence.to - 1]) &&
    !isOfUnaffected(record, sentence) &&
    !isOfAnotherDisease(record, sentence) &&
    sentence.role === 'conclusion' &&
    tellsResult(reading, sentence) &&
    !cues.includes('leaning') &&
    !cues.includes('aside') &&
    (isNamed || !needsTarget) &&
    (cues.includes('works') ||
      (needsTarget && cues.includes('raises')) ||
      (cues.includes('changes') && (isNamed || cues.includes('fares')))) &&
    namesTreatment(record, sentence);
  return appraises ? (cues.includes('open') ? SHARE.open : 1) * (isNamed ? 1 : unnamed) : 0;
}

/**
 * The authors' conclusion on whether a treatment works. A trial's is its first: to look on for a clearer one would pick
 * winners. A review has one for each treatment, and gives the firmest.
 */
export function appraisalOf(record: TreatedRecord): { sentence: number; share: number } | undefined {
  const { sentences, study } = record.reading;
  const appraisals = sentences
    .map((each, sentence) => ({ sentence, share: appraisalIn(record, each) }))
    .filter(({ share }) => share > 0);
  return isReview(study.design) ? appraisals.sort((a, b) => b.share - a.share)[0] : appraisals[0];
}
