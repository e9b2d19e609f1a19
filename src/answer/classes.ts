import type { Frame, Mention } from '../shapes/analysis.ts';
import type { ClassMembers, Evidence } from '../shapes/answer.ts';
import type { Concept, Vocabulary } from '../vocabulary/vocabulary.ts';
import { armsOf } from './arms.ts';
import type { Excerpt } from './excerpts.ts';
import { capitalised, groupBy, type WeighedOutcome, weighOutcome } from './outcomes.ts';

const MEMBERS_SHOWN = 3;

/** The concept of the arm that the labels speak of. */
const treatmentConcept = (evidence: Evidence): Mention['concept'] => armsOf(evidence).treatment?.concept;

/** The members of a class that the question names, each with the verdict of its own studies. */
export function weighByMember(studies: readonly Excerpt[], frame: Frame, vocabulary: Vocabulary): WeighedOutcome[] {
  const memberOf = ({ evidence }: Excerpt): string | undefined => {
    const member = treatmentConcept(evidence);
    const above = member?.id && vocabulary.ancestors(member.id);
    return above && frame.intervention.some(({ concept }) => concept && above.has(concept.id))
      ? member.name
      : undefined;
  };
  const read = studies.filter(({ evidence }) => evidence.direction);
  return groupBy(read, memberOf).map((group) => weighOutcome(group, capitalised(memberOf(group[0]) ?? '')));
}

function everythingBelow(id: string, vocabulary: Vocabulary): Concept[] {
  const found = new Map(vocabulary.narrower(id).map((concept) => [concept.id, concept]));
  // A Map's iterator also visits the entries that are added on the way.
  for (const member of found.keys()) for (const concept of vocabulary.narrower(member)) found.set(concept.id, concept);
  return [...found.values()];
}

/** The drug classes that a question names, with the members that its evidence is about first. */
export function classesOf(frame: Frame, evidence: readonly Evidence[], vocabulary: Vocabulary): ClassMembers[] {
  const studied = evidence.map((item) => treatmentConcept(item)?.id);
  return (['intervention', 'comparator'] as const).flatMap((slot) =>
    frame[slot].flatMap(({ concept }) => {
      if (!concept?.id || vocabulary.concept(concept.id)?.group !== 'chemical') return [];
      const members = everythingBelow(concept.id, vocabulary);
      const quoted = [...new Set(studied)].flatMap((id) => members.find((member) => member.id === id) ?? []);
      const names = quoted.slice(0, MEMBERS_SHOWN).map(({ name }) => name);
      return names.length > 0 ? [{ slot, name: concept.name, members: names, total: members.length }] : [];
    }),
  );
}
