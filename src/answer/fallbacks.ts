// What is still worth quoting on a harm or on safety, where no sentence meets the strict rules.
import type { Frame } from '../shapes/analysis.ts';
import type { Concept, Vocabulary } from '../vocabulary/vocabulary.ts';
import { tellsResult } from './conclusions.ts';
import { type Excerpt, quoteSentence } from './excerpts.ts';
import type { Inquiry } from './inquiry.ts';
import type { Candidate } from './records.ts';
import { isClass, TYPES } from './remedies.ts';
import { standingOf } from './strategies/overview.ts';
import { closenessIn, type Place, titleOf } from './topic.ts';

/** A class with more members than this is too wide to say anything of one of them. */
const WIDEST_CLASS = 220;
/** The UMLS type of a family by structure, such as the piperidines. */
const CHEMICAL_FAMILY = 'T109';

/** The conclusion of a study whose title names all these things, or else its last result. */
export function titledConclusion(record: Candidate, subjects: readonly (readonly Place[])[]): Excerpt[] {
  const { reading } = record;
  if (subjects.some((places) => closenessIn(places, titleOf(reading)) === 0)) return [];
  const told = reading.sentences.flatMap((sentence, index) =>
    tellsResult(reading, sentence) && subjects.some((places) => closenessIn(places, sentence) > 0) ? [index] : [],
  );
  const index = told.find((at) => reading.sentences[at].role === 'conclusion') ?? told.at(-1);
  return index === undefined ? [] : [quoteSentence(record, index, standingOf(record))];
}

/** The drug classes one and two steps above the question's drug. */
export function classesAbove({ intervention: [drug] }: Frame, vocabulary: Vocabulary): Concept[] {
  const id = drug?.concept?.id;
  if (!id || isClass(id, vocabulary)) return [];
  const isTelling = (concept: Concept): boolean =>
    concept.types.includes(TYPES.drug) &&
    !concept.types.includes(CHEMICAL_FAMILY) &&
    vocabulary.narrower(concept.id).length <= WIDEST_CLASS;
  const parents = vocabulary.broader(id).filter(isTelling);
  return [...parents, ...parents.flatMap((parent) => vocabulary.broader(parent.id).filter(isTelling))];
}

/** The same inquiry, where the drug is named by the name of its class, and never by another member's. */
export function ofItsClass(inquiry: Inquiry): Inquiry {
  const ids = classesAbove(inquiry.question.frame, inquiry.knowledge.vocabulary).map(({ id }) => id);
  const records = inquiry.records.flatMap((record) => {
    const intervention = record.reading.concepts
      .filter(({ concept }) => ids.includes(concept.id))
      .map(({ from, to }) => ({ from, to, closeness: 1 }));
    return intervention.length > 0 ? [{ ...record, topics: { ...record.topics, intervention } }] : [];
  });
  return { ...inquiry, records };
}
