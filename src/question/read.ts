import { findConcepts } from '../reading/concepts/find.ts';
import type { Knowledge } from '../reading/knowledge.ts';
import type { ConceptRange } from '../reading/layers.ts';
import { type Passage, parsePassage } from '../text/passage.ts';
import { PhraseTable } from '../text/phrases.ts';
import { spanOf } from '../text/tokens.ts';
import { findGlosses, type Gloss, withGlossed } from './glossary/glossary.ts';
import { type Parse, parseQuestion } from './grammar/parse.ts';
import { mendSpelling, type Spelling } from './spelling.ts';
import { toWording, type Wording } from './wording.ts';

/** Everything that the triage and the frame are made from, in training as in use. */
export interface QuestionReading extends Omit<Spelling, 'passage'> {
  wording: Wording;
  glosses: Gloss[];
  parse: Parse;
}

const JOINING = new PhraseTable({
  joint: 'test for, testing for, help, helps, improve, improves, reduce, reduces, prevent, prevents, worsen, worsens',
});

/** The tagger may run two things together: "occult blood testing for colorectal cancer". Its concept is that of the last. */
function takenApart(passage: Passage, named: ConceptRange, { vocabulary }: Knowledge): ConceptRange[] {
  const joint = JOINING.findAll(passage, { from: named.from + 1, to: named.to - 1 }).at(-1);
  if (!joint || vocabulary.lookup(spanOf(passage, named).text).length > 0) return [named];
  return [...vocabulary.match(passage, { from: named.from, to: joint.from }), { ...named, from: joint.to }];
}

export function readWording(text: string, knowledge: Knowledge): Omit<QuestionReading, 'parse'> {
  const typed = parsePassage(text);
  const glosses = findGlosses(typed, knowledge.vocabulary);
  const { passage, ...spelling } = mendSpelling(typed, glosses, knowledge);
  const concepts = findConcepts(passage, knowledge).flatMap((named) => takenApart(passage, named, knowledge));
  return { ...spelling, glosses, wording: toWording(passage, withGlossed(concepts, glosses, knowledge.vocabulary)) };
}

export function readQuestion(text: string, knowledge: Knowledge): QuestionReading {
  const reading = readWording(text, knowledge);
  return { ...reading, parse: parseQuestion(reading.wording) };
}
