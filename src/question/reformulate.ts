import type { Frame } from '../shapes/analysis.ts';
import type { Triage } from '../shapes/question.ts';
import type { Concept, Vocabulary } from '../vocabulary/vocabulary.ts';
import type { Wording } from './wording.ts';

type Template = (name: string) => string;

const CAUSES: Template = (name) => `What causes ${name}?`;
const DIAGNOSIS: Template = (name) => `What is the best test for ${name}?`;
const TREATMENT: Template = (name) => `What is the best treatment for ${name}?`;
const OUTLOOK: Template = (name) => `What is the prognosis of ${name}?`;

/** The first is also asked of the problem's kinds. */
const TEMPLATES: Record<Triage['type'], Template[]> = {
  diagnosis: [CAUSES, DIAGNOSIS],
  cause: [CAUSES],
  therapy: [TREATMENT],
  prognosis: [OUTLOOK],
  harm: [CAUSES],
  other: [CAUSES, TREATMENT],
};

const MOST_OFFERED = 6;
const MOST_PROBLEMS = 2;
/** Longer names are of rarities. */
const LONGEST_NAME = 4;

/** General questions to ask in place of one about a single patient. They hold only the vocabulary's names. */
export function reformulate(wording: Wording, frame: Frame, type: Triage['type'], vocabulary: Vocabulary): string[] {
  const framed = Object.values(frame).flatMap((mentions) =>
    mentions.flatMap(({ concept }) => (concept && vocabulary.concept(concept.id)) ?? []),
  );
  const concepts = [...framed, ...wording.concepts.map(({ concept }) => concept).filter(({ id }) => id)];
  const namesOf = (list: Concept[]): string[] => [
    ...new Set(list.flatMap((concept) => plainName(concept, wording, vocabulary) ?? [])),
  ];
  const problems = concepts.filter(({ group }) => group === 'disease');
  const names = namesOf(problems).slice(0, MOST_PROBLEMS);
  const [drug] = namesOf(concepts.filter(({ group }) => group === 'chemical'));
  const templates = TEMPLATES[type];
  // A kind with kinds of its own is a main one.
  const kinds = (problems[0] ? vocabulary.narrower(problems[0].id) : []).toSorted(
    (a, b) => vocabulary.narrower(b.id).length - vocabulary.narrower(a.id).length,
  );
  const questions = [
    ...(drug ? aboutDrug(drug, names[0], type) : []),
    ...names.flatMap((name) => templates.map((template) => template(name))),
    ...namesOf(kinds)
      .filter((kind) => kind.includes(names[0]?.split(' ')[0]))
      .map(templates[0]),
  ];
  return [...new Set(questions)].slice(0, MOST_OFFERED);
}

function aboutDrug(drug: string, problem: string | undefined, type: Triage['type']): string[] {
  if (type === 'harm')
    return [...(problem ? [`Can ${drug} cause ${problem}?`] : []), `What are the adverse effects of ${drug}?`];
  return type === 'therapy' && problem ? [`Does ${drug} work for ${problem}?`] : [];
}

/** The asker's name for it, or else one as it is spoken ("hemolytic anemia" for "Anemia, Hemolytic") that the vocabulary reads back as the concept. */
function plainName(concept: Concept, wording: Wording, vocabulary: Vocabulary): string | undefined {
  const asked = wording.concepts.filter(
    (found) => found.concept.id === concept.id && wording.lexemes[found.from].shape === 'x',
  );
  return [
    ...asked.map(({ from, to }) => wording.words.slice(from, to).join(' ')).filter((name) => /^[a-z ]+$/.test(name)),
    concept.name.split(', ').reverse().join(' '),
    ...vocabulary.synonyms(concept.id),
  ]
    .map((name) => name.replace(/\b[A-Z](?=[a-z])/g, (letter) => letter.toLowerCase()))
    .find(
      (name) =>
        !name.includes(',') && name.split(' ').length <= LONGEST_NAME && vocabulary.lookup(name)[0]?.id === concept.id,
    );
}
