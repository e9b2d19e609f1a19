// A bottom line may use the question's words for an outcome only where the studies bear them out.
import type { Mention } from '../../shapes/analysis.ts';
import type { Excerpt } from '../excerpts.ts';
import type { Inquiry } from '../inquiry.ts';
import { coverOf, termsIn, termsOf } from '../match/terms.ts';
import { mentionOf, neededWords, rewordingsOf } from '../rewordings.ts';

/** The outcomes asked about that a labelled quote or its title names in full: "kidney damage" does not say "permanent". */
export function reportedOutcomes(studies: readonly Excerpt[], { question, areChosen, knowledge }: Inquiry): Mention[] {
  const { vocabulary } = knowledge;
  const labelled = studies.filter(({ evidence }) => evidence.direction);
  const isNamed = (wording: string): boolean => {
    // By its words alone, since its concept may be a guess at a broader one.
    const terms = termsOf(mentionOf(wording), vocabulary);
    return labelled.some(({ record: { reading }, sentence }) => {
      const cover = coverOf(terms, reading.discourse, vocabulary);
      const found = termsIn(cover, reading.sentences[sentence]) | termsIn(cover, reading.sentences[0]);
      return (found & terms.telling) === terms.telling;
    });
  };
  return question.frame.outcome.filter(
    (mention) => areChosen || [mention.text, neededWords(mention.text), ...rewordingsOf(mention.text)].some(isNamed),
  );
}

/** A clause is no name: "keeping AF from coming back" cannot be "lower". */
export function outcomeName(outcomes: readonly Mention[]): string | undefined {
  const name = outcomes.map(({ text }) => text).join(' or ');
  return /^(?:keep|stop|get|prevent)\w*ing\b/i.test(name) ? undefined : name || undefined;
}
