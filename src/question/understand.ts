import type { Knowledge } from '../reading/knowledge.ts';
import { SLOTS, type Span } from '../shapes/analysis.ts';
import { UsageError } from '../shapes/errors.ts';
import type { SlotOverrides } from '../shapes/question.ts';
import { readFrame, typedMentions } from './frame.ts';
import { reworded } from './glossary/reword.ts';
import { backgroundOf, namedApart, unusedIn, withoutIncidentals } from './incidental.ts';
import { readIntent } from './intent.ts';
import { keywordsOf } from './keywords.ts';
import { guessAsks } from './kind.ts';
import { triedIn } from './next-step.ts';
import type { Question } from './question.ts';
import { readQuestion, readWording } from './read.ts';
import { recast } from './recast/recast.ts';
import { reformulate } from './reformulate.ts';
import { classify, type EncodedLeaves } from './triage.ts';

/** In characters, for a question and for each typed slot. A patient's story with its question takes under half. */
export const LONGEST_QUESTION = 4000;

/** Reads a question: its place in the taxonomy, its frame, and what kind of answer it wants. */
export function understand(
  text: string,
  overrides: SlotOverrides | undefined,
  knowledge: Knowledge,
  encoded?: EncodedLeaves,
): Question {
  checkQuestion(text);
  const reading = readQuestion(text, knowledge);
  const kind = guessAsks(reading, knowledge);
  const { frame, isRuled, tagging } = readFrame(reading, kind.label, knowledge);
  const typed = SLOTS.filter((slot) => typeof overrides?.[slot] === 'string');
  const spellings = typed.map((slot) => {
    const typedText = overrides?.[slot] ?? '';
    checkLength(slot, typedText);
    const typedReading = readWording(typedText, knowledge);
    frame[slot] = typedMentions(typedReading.wording, slot, knowledge.vocabulary);
    return typedReading;
  });
  for (const slot of SLOTS.filter((each) => !typed.includes(each)))
    frame[slot] = frame[slot].filter(
      (mention) => !typed.some((each) => isPartOf(overrides?.[each] ?? '', mention, text)),
    );
  const { leaf, type, confidence } = classify(reading, knowledge, encoded);
  const reformulations = leaf === 'specific' ? reformulate(reading.wording, frame, type, knowledge.vocabulary) : [];
  const triage = { leaf, type, confidence, reformulations };
  const intent = { frame, ...readIntent(reading, { frame, isRuled, kind, triage }, knowledge) };
  const isTyped = typed.length > 0;
  // What the asker typed into a slot stays there.
  const meant = isTyped ? intent : recast(intent, reading.wording, knowledge.vocabulary);
  const used = withoutIncidentals({ ...meant, guessed: kind.label, typed }, reading, knowledge.vocabulary);
  const tried = meant.asks === 'best-treatment' ? triedIn(reading.wording, used) : undefined;
  const isUnused = (words: string): boolean => !tried?.some((drug) => drug.text === words);
  // A typed slot says what is meant, whatever else the question holds.
  const apart = isTyped ? [] : namedApart(used, reading);
  const inStudiesWords = reworded(used, reading, typed, knowledge);
  const corrections = [reading, ...spellings, inStudiesWords].flatMap((each) => each.corrections);
  return {
    text,
    triage,
    typed,
    notUnderstood: [...new Set([reading, ...spellings].flatMap((spelling) => spelling.notUnderstood))],
    corrections: [...new Map(corrections.map((correction) => [correction.typed, correction])).values()],
    unused: isTyped ? [] : unusedIn(used, apart, reading.wording).filter(isUnused),
    background: backgroundOf(used, apart, reading.wording, knowledge.vocabulary).filter(({ text }) => isUnused(text)),
    tried,
    keywords: isTyped ? [] : keywordsOf(reading, apart, tagging),
    ...meant,
    frame: inStudiesWords.frame,
    asWritten: meant.frame,
  };
}

/** Words of the question that were also typed into one slot belong to no other. */
function isPartOf(typedText: string, { start, end }: Span, question: string): boolean {
  const at = question.indexOf(typedText);
  return at >= 0 && at <= start && end <= at + typedText.length;
}

export function checkQuestion(text: string): void {
  checkLength('question', text);
  if (!/[\p{L}\p{N}]/u.test(text)) throw new UsageError('The question is empty. Try "Does aspirin prevent stroke?"');
}

function checkLength(name: string, text: string): void {
  if (text.length > LONGEST_QUESTION)
    throw new UsageError(`The ${name} has ${text.length} characters, and the limit is ${LONGEST_QUESTION}.`);
}
