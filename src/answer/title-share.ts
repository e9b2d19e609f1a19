// How squarely a study's title names the condition that was asked about.
import type { Question } from '../question/question.ts';
import type { Reading } from '../reading/layers.ts';
import type { Lexeme } from '../text/lexeme.ts';
import { overlaps, type TokenRange, tokenize } from '../text/tokens.ts';
import { wordSet } from '../text/words.ts';
import { SYMPTOM_TYPE } from '../vocabulary/semantic-types.ts';
import { coverage, type Terms, termsIn } from './match/terms.ts';
import { isTelling, shareOfStems, stemsOf } from './topic.ts';

/** Words of a condition's name that a study need not have. */
const LINKS = wordSet('induced associated related caused flare flares attack attacks');
const OPPOSITE_FORMS = [
  ['acute', 'chronic'],
  ['seasonal', 'perennial'],
  ['stable', 'unstable'],
  ['stress', 'urge'],
];

/** A title must hold this share of a name that the question abbreviates. */
const IN_TITLE = 0.8;
const HALF = 0.5;
const WIDEST_GAP = 3;

/** The say of a study, by how its title falls short of the question's wording. */
const SHARE = { synonym: 0.8, inAbstract: 0.3, reworded: 0.3, ofWording: 0.4 };

/**
 * How squarely a title names a condition: in the question's words, or as the same concept. A narrower concept with none
 * of those words, as "diabetic foot" is of "diabetic neuropathy", is another condition.
 */
export function titleShare(terms: Terms, cover: Int32Array, reading: Reading, title: TokenRange): number {
  const whole = { from: 0, to: cover.length };
  const diseases = terms.concepts.filter(({ concept }) => concept.group === 'disease');
  const names = diseases.filter(({ terms: set }) => (set & terms.telling) === terms.telling);
  // "Period" says little by itself, but without it "painful periods" is any pain.
  const isOfName = ({ stem }: Lexeme): boolean => names.some(({ terms: set }) => set & (terms.byStem.get(stem) ?? 0));
  const words = terms.passage.lexemes.filter(
    (lexeme) => (isTelling(lexeme) || isOfName(lexeme)) && !LINKS.has(lexeme.word),
  );
  // An abbreviation is trusted only through its concept.
  const stems = words.flatMap(({ stem, shape }) => (shape.includes('XX') ? [] : stem));
  const isCovered = coverage(terms, termsIn(cover, title)) >= IN_TITLE;
  const isSame = reading.concepts.some(
    (named) => overlaps(named, title) && terms.concepts.some(({ concept }) => concept.id === named.concept.id),
  );
  if (stems.length === 0) return Number(isCovered && (isSame || terms.concepts.length === 0));
  // "Osteoarthritis pain" is treated in studies of osteoarthritis, and not in those of other pains.
  const causes = diseases.filter(({ concept }) => !concept.types.includes(SYMPTOM_TYPE));
  const isOfSymptom = causes.length > 0 && causes.length < diseases.length;
  if (isOfSymptom && causes.some((cause) => (termsIn(cover, title) & cause.terms) !== cause.terms)) return 0;
  // "Painful periods" is one name, and "pain in the postpartum period" is not it.
  const isOneName = stems.length > 1 && names.length > 0;
  if (isOneName && !isSame && !standTogether(stems, reading, title)) return 0;
  const inTitle = shareOfStems(stems, reading, title);
  const isInText = shareOfStems(stems, reading, whole) === 1;
  const hasRest = (terms.telling & ~linksOf(terms) & ~termsIn(cover, whole)) === 0;
  const hasHead = shareOfStems(stems.slice(-1), reading, title) === 1;
  if (!hasRest || !(isSame || hasHead || (isInText && inTitle >= HALF))) return 0;
  if (inTitle === 1) return 1;
  // The vocabulary files "painful diabetic neuropathy" under the broader disease, whose name then lacks a word.
  const isWhole = terms.concepts.some(({ concept }) => stems.every((stem) => stemsOf(concept.name).includes(stem)));
  if (isSame && (isWhole || inTitle === 0)) return SHARE.synonym;
  return isInText ? SHARE.inAbstract + inTitle * SHARE.ofWording : SHARE.reworded;
}

const standTogether = (stems: readonly string[], reading: Reading, { from, to }: TokenRange): boolean =>
  reading.passage.words
    .slice(from, to)
    .some(
      (_, at) =>
        shareOfStems(stems, reading, { from: from + at, to: Math.min(to, from + at + stems.length + WIDEST_GAP) }) ===
        1,
    );

const linksOf = ({ passage, byStem }: Terms): number =>
  passage.lexemes.reduce((set, { word, stem }) => (LINKS.has(word) ? set | (byStem.get(stem) ?? 0) : set), 0);

/** Whether some words speak of the acute form, where the chronic was asked about. */
export function namesOtherForm({ frame }: Question, words: readonly string[]): boolean {
  const asked = [...frame.problem, ...frame.outcome].flatMap(({ text }) => tokenize(text).words);
  // "Non-cancer pain".
  const isDenied = words.some(
    (word, at) =>
      word === 'non' && !asked.includes('non') && asked.includes(words[words[at + 1] === '-' ? at + 2 : at + 1]),
  );
  return (
    isDenied ||
    OPPOSITE_FORMS.some((forms) => {
      const form = forms.find((each) => asked.includes(each));
      return form && !words.includes(form) && forms.some((other) => words.includes(other));
    })
  );
}
