// A search knows words, and not their order. A glance at each record picks those worth the cost of reading.
import type { Strategy } from '../shapes/answer.ts';
import type { Document } from '../shapes/document.ts';

/** Puts records in the order of reading, and may leave some out. */
export type Skim = (documents: readonly Document[]) => Document[];

const OF_TREATMENT =
  /\b(?:randomi[sz]ed|trial|placebo|efficacy|versus|protocol|treatment (?:of|with|for)|therapy for)\b/i;
const OF_PATIENTS =
  /\b(?:patients|people|survivors|persons|subjects) with\b|\b(?:polymorphism|gene|genetic|screening)s?\b/i;

const puttingLast =
  (...titles: RegExp[]): Skim =>
  (documents) => {
    const rankOf = ({ title }: Document): number => Number(titles.some((pattern) => pattern.test(title)));
    return documents.toSorted((a, b) => rankOf(a) - rankOf(b));
  };

export const observationsFirst = puttingLast(OF_TREATMENT);

/** A study of patients who have a condition cannot say what brought it on. */
export const onsetsFirst = puttingLast(OF_TREATMENT, OF_PATIENTS);

/** How a sentence states each thing of a condition. */
const STATEMENTS: Partial<Record<Strategy, (name: string) => string>> = {
  cause: (name) =>
    `(?:risk factors?|causes?|predictors?) (?:for|of) (?:\\w+ ){0,3}${name}|${name} (?:is|are) caused by`,
  frequency: (name) =>
    `(?:(?:prevalence|incidence) of ${name}|${name}[^.]{0,80}(?:affect|prevalence|incidence|occurs in))[^.]{0,80}\\d`,
  prognosis: (name) =>
    `${name}[^.]{0,120}(?:survival|mortality|recurrence|relapse)[^.]{0,60}\\d[\\d.]* ?(?:%|months|years)`,
};

/** Keeps the records that seem to state, of a condition with one of these names, what a strategy quotes. */
export function stating(strategy: Strategy, names: readonly string[]): Skim | undefined {
  const spelt = names.map((name) => name.match(/[\p{L}\p{N}]+/gu)?.join('.{1,2}') ?? '').filter(Boolean);
  const source = spelt.length > 0 ? STATEMENTS[strategy]?.(`\\b(?:${spelt.join('|')})s?\\b`) : undefined;
  if (!source) return undefined;
  const pattern = new RegExp(source, 'i');
  return (documents) => documents.filter(({ abstract }) => pattern.test(abstract));
}
