import type { Entry } from './entry.ts';
import { DRUG_TYPE } from './semantic-types.ts';

/** Every id above this one, itself left out. */
export function allAbove<Id>(id: Id, parentsOf: (id: Id) => Iterable<Id>): Set<Id> {
  // A set visits what is added while it is walked, and only once: MeSH has cycles.
  const found = new Set([id]);
  for (const each of found) for (const parent of parentsOf(each)) found.add(parent);
  found.delete(id);
  return found;
}

function parentsIn(entries: readonly Entry[]): (id: string) => readonly string[] {
  const parents = new Map(entries.map((entry) => [entry.id, entry.parents]));
  return (id) => parents.get(id) ?? [];
}

/**
 * MeSH lists every action that a drug has shown in a laboratory, and files it by its skeleton: carvedilol is a calcium
 * channel blocker there, and olanzapine a benzodiazepine. A question about a class means what is prescribed as one, so
 * for the drugs and classes that the supplement has, it alone says which belongs to which.
 */
export function withoutStrayClasses(entries: readonly Entry[], supplement: readonly Entry[]): Entry[] {
  const drugs = supplement.filter(({ types }) => types.includes(DRUG_TYPE));
  const drugIds = new Set(drugs.map(({ id }) => id));
  const prescribed = parentsIn(drugs);
  const merged = parentsIn(entries);
  return entries.map((entry) => {
    if (!drugIds.has(entry.id)) return entry;
    const own = allAbove(entry.id, prescribed);
    const isStray = (id: string): boolean => drugIds.has(id) && !own.has(id);
    const leadsAstray = (parent: string): boolean =>
      !own.has(parent) && [parent, ...allAbove(parent, merged)].some(isStray);
    return { ...entry, parents: entry.parents.filter((parent) => !leadsAstray(parent)) };
  });
}
