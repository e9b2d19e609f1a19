import { tokenize } from '../text/tokens.ts';
import { withoutStrayClasses } from './classes.ts';
import type { Contents } from './compile.ts';
import { type Entry, RANK, type Stem } from './entry.ts';
import { saltBase } from './salts.ts';
import { DRUG_TYPE, groupOf } from './semantic-types.ts';
import { isSilent } from './term-table.ts';

/** What the package brings to every vocabulary. It is gathered when the package is built. */
export interface Base {
  supplement: Entry[];
  stems: Stem[];
  wordnet: Entry[];
  ordinary: string[];
}

export interface Source {
  name: 'MeSH' | 'RxNorm' | 'UMLS';
  entries: Entry[];
}

const keyOf = (term: string): string =>
  tokenize(term)
    .lexemes.flatMap((lexeme) => (isSilent(lexeme) ? [] : lexeme.lemma))
    .join(' ');

/** Joins the sources' entries for one concept. The first source to give a concept gives its id and name. */
class Merger {
  readonly entries = new Map<string, Entry>();
  readonly #byName = new Map<string, Entry>();
  readonly #newIds = new Map<string, string>();

  /** `join` decides what a concept that is already known takes from its new entry. */
  add(entries: readonly Entry[], join: (known: Entry, entry: Entry) => void, keepsNew = true): void {
    const added: Entry[] = [];
    for (const entry of entries) {
      const known = this.entries.get(entry.id) ?? this.#namesake(entry);
      if (known) {
        this.#newIds.set(entry.id, known.id);
        known.definition ??= entry.definition;
        join(known, entry);
      } else if (keepsNew) added.push({ ...entry });
    }
    for (const entry of added) this.entries.set(entry.id, entry);
    if (!keepsNew) return;
    for (const entry of entries) this.#index(entry);
  }

  /** The id under which a source's concept ended up. */
  finalId(id: string): string {
    return this.#newIds.get(id) ?? id;
  }

  relinked(entry: Entry): Entry {
    return { ...entry, id: this.finalId(entry.id), parents: entry.parents.map((id) => this.finalId(id)) };
  }

  finish(): Entry[] {
    return Array.from(this.entries.values(), (entry) => this.relinked(entry));
  }

  #namesake(entry: Entry): Entry | undefined {
    const known = this.#byName.size > 0 && !entry.standsApart ? this.#byName.get(keyOf(entry.name)) : undefined;
    return known && groupOf(known.types) === groupOf(entry.types) ? known : undefined;
  }

  /** Only true synonyms join concepts: a related term may name another drug. */
  #index(entry: Entry): void {
    const merged = this.entries.get(this.finalId(entry.id));
    if (!merged) return;
    for (const { text, rank } of entry.terms) {
      if (rank > RANK.synonym || text.includes(', ')) continue;
      const key = keyOf(text);
      if (text === entry.name || !this.#byName.has(key)) this.#byName.set(key, merged);
    }
  }
}

function takeAll(known: Entry, entry: Entry): void {
  known.terms = [...known.terms, ...entry.terms];
  known.parents = [...known.parents, ...entry.parents];
}

/** The supplement's words are those that clinicians use, so they come first. */
function takeSupplement(known: Entry, entry: Entry): void {
  known.terms = [...entry.terms, ...known.terms];
  known.parents = [...entry.parents, ...known.parents];
  // The source's types are finer, but the supplement settles the group and whether it is a drug.
  const finer = known.types.filter((type) => type !== DRUG_TYPE);
  const agrees = finer.length > 0 && groupOf(finer) === groupOf(entry.types);
  known.types = agrees ? [...finer, ...entry.types.filter((type) => type === DRUG_TYPE)] : entry.types;
}

/** Installed sources, most trusted first, joined with the supplement and WordNet. No sources give the built-in one. */
export function mergeSources(sources: readonly Source[], base: Base): Contents {
  const merger = new Merger();
  for (const { name, entries } of sources) if (name !== 'RxNorm') merger.add(entries, takeAll);
  merger.add(base.supplement, takeSupplement);
  // After the supplement, so that its drugs keep their MeSH ids.
  for (const { name, entries } of sources) if (name === 'RxNorm') merger.add(entries, takeAll);
  // Beside a source that knows diseases, WordNet lends only its definitions: its senses and classes are a layman's.
  const needsWordNet = !sources.some(({ entries }) => entries.some(({ types }) => groupOf(types) === 'disease'));
  const takeWordNet = (known: Entry, entry: Entry): void => {
    if (needsWordNet) known.terms = [...known.terms, ...entry.terms];
  };
  const drugs = new Map(
    base.supplement.filter(({ types }) => types.includes(DRUG_TYPE)).map(({ name, id }) => [name, id]),
  );
  const withSalts = base.wordnet.map((entry) => {
    const drug = drugs.get(saltBase(entry.name) ?? '');
    return drug ? { ...entry, parents: [drug] } : entry;
  });
  merger.add(withSalts, takeWordNet, needsWordNet);
  return {
    name: sources.map(({ name }) => name).join(' + ') || 'built-in',
    entries: withoutStrayClasses(
      merger.finish(),
      base.supplement.map((entry) => merger.relinked(entry)),
    ),
    stems: base.stems.map(({ ending, classId }) => ({ ending, classId: merger.finalId(classId) })),
    ordinary: new Set(base.ordinary),
  };
}
