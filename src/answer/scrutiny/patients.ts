// Kinds of patient that share nearly all their words and are not the same: acute and chronic, children and adults.

import type { Frame, Mention, Slot } from '../../shapes/analysis.ts';
import { PhraseTable } from '../../text/phrases.ts';
import { type TokenRange, tokenize } from '../../text/tokens.ts';
import { wordSet } from '../../text/words.ts';
import type { Candidate } from '../records.ts';
import { otherDiseaseOf } from '../subject.ts';
import { closenessIn, tellingWords, titleOf } from '../topic.ts';

const KINDS = new PhraseTable({
  child: `child, children, childhood, pediatric, kids, infants, infant, adolescents, adolescent, boys, girls, toddlers,
    youth, preschoolers, neonates, newborns, teenagers, babies`,
  adult: 'adult, adults, elderly, older people, older patients, older persons, geriatric, seniors',
  acute: 'acute',
  chronic: 'chronic',
  chemotherapy: 'chemotherapy-induced, chemo-induced, chemotherapy induced, emetogenic, CINV',
  surgery: 'postoperative, post-operative, post-op, PONV',
  stable: 'stable',
  unstable: 'unstable',
  men: 'men',
  women: 'women',
  premenopausal: 'premenopausal, pre-menopausal',
  postmenopausal: 'postmenopausal, post-menopausal',
  pregnant: 'pregnant, in pregnancy, during pregnancy',
  healthy: 'healthy volunteers, healthy subjects, normal volunteers, normal subjects',
});
type Kind = NonNullable<ReturnType<typeof KINDS.at>>['tag'];

const OPPOSITES: readonly [Kind, Kind][] = [
  ['child', 'adult'],
  ['acute', 'chronic'],
  ['stable', 'unstable'],
  ['chemotherapy', 'surgery'],
  ['men', 'women'],
  ['premenopausal', 'postmenopausal'],
];
/** A result in these does not carry over to patients in general. */
const SPECIAL: Partial<Record<Kind, string>> = {
  child: 'children or adolescents',
  pregnant: 'pregnancy',
  healthy: 'healthy volunteers',
};

/** The kinds that a study's title names; for a pair of which it names neither, those of its aims and methods. */
function kindsIn({ reading }: Candidate, pair: readonly Kind[]): Kind[] {
  const inRanges = (ranges: readonly TokenRange[]): Kind[] =>
    ranges
      .flatMap((range) => KINDS.findAll(reading.passage, range).map(({ tag }) => tag))
      .filter((kind) => pair.includes(kind));
  const inTitle = inRanges(reading.sentences.filter(({ role }) => role === 'title'));
  // An abstract says "acute" of many things, and "children" only of its patients.
  if (inTitle.length > 0 || !pair.includes('child')) return inTitle;
  return inRanges(reading.sentences.filter(({ role }) => role !== 'background'));
}

/** Whether the question gives one kind of patient in this slot, and the study has only the opposite kind. */
export function hasOppositePatients(candidate: Candidate, frame: Frame, slot: Slot): boolean {
  // The age group of "13 yo" is in its concept.
  const wordsOf = ({ text, concept }: Mention): string => (/^\d/.test(text) ? `${text} ${concept?.name ?? ''}` : text);
  const asked = frame[slot].flatMap((mention) => KINDS.findAll(tokenize(wordsOf(mention))).map(({ tag }) => tag));
  return OPPOSITES.filter((pair) => pair.some((kind) => asked.includes(kind))).some((pair) => {
    const studied = kindsIn(candidate, pair);
    return studied.length > 0 && !studied.some((kind) => asked.includes(kind));
  });
}

const INFANTS = wordSet('infant neonate newborn baby');
const nameOf = (kind: Kind, lemma: string): string | undefined => (INFANTS.has(lemma) ? 'infants' : SPECIAL[kind]);

/** A special kind of patient that the title names and the question does not. */
export function specialPatientsOf({ reading, topics }: Candidate): string | undefined {
  const title = titleOf(reading);
  const kinds = title ? KINDS.findAll(reading.passage, title) : [];
  const isDenied = ({ from }: TokenRange): boolean =>
    reading.passage.words.slice(Math.max(0, from - 2), from).includes('non');
  const special = kinds.find(
    (kind) => SPECIAL[kind.tag] && !isDenied(kind) && closenessIn(Object.values(topics).flat(), kind) === 0,
  );
  // Beside the patients asked about, the healthy are only controls.
  const areControls = special?.tag === 'healthy' && closenessIn(topics.problem, title) > 0;
  return special && !areControls && !kinds.some(({ tag }) => tag === 'adult')
    ? nameOf(special.tag, reading.passage.lexemes[special.from].lemma)
    : undefined;
}

const ADJECTIVE = /(?:ive|ic|al|ed|ese)$/;

/** A disease in the title that was not asked about, in words that can follow "about". */
export function otherConditionOf(candidate: Candidate): string | undefined {
  const name = otherDiseaseOf(candidate);
  return name && tellingWords(name).length > 0 && !ADJECTIVE.test(name) ? name : undefined;
}
