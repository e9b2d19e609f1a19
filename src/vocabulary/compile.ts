import { createHash } from 'node:crypto';
import { hashText } from '../text/hash.ts';
import type { Lexeme } from '../text/lexeme.ts';
import { tokenize } from '../text/tokens.ts';
import { type Entry, RANK, type Reach, type Stem } from './entry.ts';
import { pack } from './format.ts';
import { reachOf } from './reach.ts';
import { groupOf } from './semantic-types.ts';
import {
  CONTINUES,
  isPlural,
  isSilent,
  nextCheck,
  nextPlace,
  SENSE,
  SLOT_WIDTH,
  slotOf,
  spellingHash,
} from './term-table.ts';

export interface Contents {
  name: string;
  entries: readonly Entry[];
  stems: Stem[];
  /** English words whose usual sense is not medical. */
  ordinary: ReadonlySet<string>;
}

/** Longer terms are systematic chemical names, which no one types and abstracts seldom spell alike. */
const MOST_TOKENS = 12;
const LONGEST_TERM = 100;
const FULLEST_TABLE = 0.7;
const FINGERPRINT_LENGTH = 16;
const REACH_FLAGS: Record<Reach, number> = { anywhere: 0, cased: SENSE.cased, alone: SENSE.alone };

interface Sense {
  concept: number;
  rank: number;
  flags: number;
  spelling: number;
  /** Set for a substance's singular terms, and for its own name if that is a plural. */
  namedIn?: 'singular' | 'plural';
}

/** Likeliest first. Where a family is named by the plural of a member, as tetracyclines are, the plural means it. */
function ordered(senses: readonly Sense[]): Sense[] {
  const byRank = senses.toSorted((a, b) => a.rank - b.rank);
  const family = byRank.find(({ namedIn }) => namedIn === 'plural');
  const member = family && byRank.find(({ namedIn, concept }) => namedIn === 'singular' && concept !== family.concept);
  if (!member || member.rank > RANK.synonym || (family.rank === RANK.supplement && member.rank > RANK.supplement))
    return byRank;
  return [{ ...family, flags: family.flags | SENSE.plural }, member, ...byRank.filter((sense) => sense !== member)];
}

const tableSize = (items: number): number => 2 ** Math.ceil(Math.log2(items / FULLEST_TABLE + 1));

/** The trie while it grows. Nodes are numbered from 1, and laid out for lookup only when all are known. */
class TermTrie {
  #table = new Int32Array(SLOT_WIDTH);
  readonly #places: number[] = [0];
  readonly #checks: number[] = [0];
  readonly #continues: boolean[] = [false];
  readonly #senses: (Sense[] | undefined)[] = [undefined];

  /** Whether the concept lacked this term. */
  add(lexemes: readonly Lexeme[], sense: Sense): boolean {
    let node = 0;
    for (const lexeme of lexemes) {
      this.#continues[node] = true;
      node = this.#node(nextPlace(this.#places[node], lexeme), nextCheck(this.#checks[node], lexeme));
    }
    const senses = this.#senses[node] ?? [];
    this.#senses[node] = senses;
    const twin = senses.find(
      ({ concept, flags, spelling }) =>
        concept === sense.concept && flags === sense.flags && spelling === sense.spelling,
    );
    if (!twin) return senses.push(sense) > 0;
    twin.rank = Math.min(twin.rank, sense.rank);
    if (twin.namedIn !== 'plural') twin.namedIn = sense.namedIn ?? twin.namedIn;
    return false;
  }

  layOut(): { terms: Int32Array; senses: Int32Array } {
    const terms = this.#table;
    const senses = [0];
    for (let slot = 0; slot < terms.length; slot += SLOT_WIDTH) {
      const node = terms[slot + 1];
      if (node === 0) continue;
      const own = ordered(this.#senses[node] ?? []);
      terms[slot + 1] = (own.length > 0 ? senses.length << 1 : 0) | (this.#continues[node] ? CONTINUES : 0);
      for (const sense of own) {
        const last = sense === own.at(-1) ? SENSE.last : 0;
        senses.push((sense.concept << SENSE.flagBits) | sense.flags | last, sense.spelling);
      }
    }
    return { terms, senses: Int32Array.from(senses) };
  }

  #node(place: number, check: number): number {
    const known = this.#table[slotOf(this.#table, place, check) + 1];
    if (known) return known;
    const node = this.#places.push(place) - 1;
    this.#checks.push(check);
    this.#continues.push(false);
    this.#senses.push(undefined);
    const isFull = node * SLOT_WIDTH > this.#table.length * FULLEST_TABLE;
    if (isFull) this.#table = new Int32Array(this.#table.length * 2);
    for (let each = isFull ? 1 : node; each <= node; each++) {
      const slot = slotOf(this.#table, this.#places[each], this.#checks[each]);
      this.#table[slot] = this.#checks[each];
      this.#table[slot + 1] = each;
    }
    return node;
  }
}

/** Adds a concept's terms, and returns those that are safe to search for. */
function addTerms(trie: TermTrie, entry: Entry, concept: number, ordinary: ReadonlySet<string>): string[] {
  const synonyms: string[] = [];
  const isSubstance = groupOf(entry.types) === 'chemical';
  for (const term of entry.terms) {
    if (term.text.length > LONGEST_TERM) continue;
    const lexemes = tokenize(term.text).lexemes.filter((lexeme) => !isSilent(lexeme));
    if (lexemes.length === 0 || (lexemes.length > MOST_TOKENS && term.text !== entry.name)) continue;
    const reach = reachOf(term, lexemes, ordinary);
    const spelling = reach === 'cased' ? spellingHash(lexemes, 0, lexemes.length) : 0;
    const number = isPlural(lexemes[lexemes.length - 1]) ? 'plural' : 'singular';
    const namedIn = isSubstance && (number === 'singular' || term.rank === RANK.name) ? number : undefined;
    const isNew = trie.add(lexemes, { concept, rank: term.rank, flags: REACH_FLAGS[reach], spelling, namedIn });
    if (isNew && reach === 'anywhere') synonyms.push(term.text);
  }
  return synonyms.length > 0 ? synonyms : [entry.name];
}

/** Each concept's index plus one, placed by the hash of its id. */
function idTable(entries: readonly Entry[]): Int32Array {
  const table = new Int32Array(tableSize(entries.length));
  entries.forEach(({ id }, index) => {
    let slot = hashText(id) & (table.length - 1);
    while (table[slot] !== 0) slot = (slot + 1) & (table.length - 1);
    table[slot] = index + 1;
  });
  return table;
}

/** Where each list starts once they are joined, and where the last one ends. */
function startsOf(lists: readonly { length: number }[]): Int32Array {
  const starts = new Int32Array(lists.length + 1);
  for (let i = 0; i < lists.length; i++) starts[i + 1] = starts[i] + lists[i].length;
  return starts;
}

function hierarchy(entries: readonly Entry[]): { parents: number[][]; children: number[][] } {
  const indexes = new Map(entries.map(({ id }, index) => [id, index]));
  const parents = entries.map((entry) =>
    [...new Set(entry.parents)].flatMap((id) => (id === entry.id ? [] : (indexes.get(id) ?? []))),
  );
  const children = entries.map((): number[] => []);
  parents.forEach((own, child) => {
    for (const parent of own) children[parent].push(child);
  });
  return { parents, children };
}

/** Entries as the bytes that `openVocabulary` opens. The same contents always give the same bytes. */
export function compileVocabulary({ name, entries, stems, ordinary }: Contents): Uint8Array {
  const trie = new TermTrie();
  const texts = entries.flatMap((entry, index) => [
    Buffer.from(JSON.stringify([entry.id, entry.name, groupOf(entry.types), entry.types])),
    Buffer.from(JSON.stringify([addTerms(trie, entry, index, ordinary), entry.definition ?? ''])),
  ]);
  const { parents, children } = hierarchy(entries);
  const tables = {
    ...trie.layOut(),
    ids: idTable(entries),
    parentStarts: startsOf(parents),
    parents: Int32Array.from(parents.flat()),
    childStarts: startsOf(children),
    children: Int32Array.from(children.flat()),
    recordStarts: startsOf(texts),
    records: Buffer.concat(texts),
  };
  const hash = createHash('sha256').update(JSON.stringify(stems));
  for (const table of Object.values(tables)) hash.update(table);
  return pack({ ...tables, name, stems, fingerprint: hash.digest('hex').slice(0, FINGERPRINT_LENGTH) });
}
