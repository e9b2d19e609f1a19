import type { Frame } from '../../shapes/analysis.ts';
import type { Definition } from '../../shapes/answer.ts';
import type { Vocabulary } from '../../vocabulary/vocabulary.ts';

const MOST_SYNONYMS = 6;
const MOST_CLASSES = 4;

/** What the vocabulary holds on the question's main term. */
export function definitionOf(frame: Frame, vocabulary: Vocabulary): Definition | undefined {
  const concept = [...frame.intervention, ...frame.problem, ...frame.outcome].find(
    (mention) => mention.concept?.id,
  )?.concept;
  if (!concept) return undefined;
  const { id, name } = concept;
  // Catalogues also list names back to front, as in "Infarction, Myocardial".
  const synonyms = vocabulary
    .synonyms(id)
    .filter((term) => term.toLowerCase() !== name.toLowerCase() && !term.includes(','));
  return {
    name,
    synonyms: synonyms.slice(0, MOST_SYNONYMS),
    classes: vocabulary
      .broader(id)
      .slice(0, MOST_CLASSES)
      .map((parent) => parent.name),
    text: vocabulary.definition(id),
    vocabulary: vocabulary.name,
  };
}
