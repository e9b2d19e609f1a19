import { hashText } from '../text/hash.ts';
import { type Lexeme, lexemeOf } from '../text/lexeme.ts';
import { LexemeMemo } from '../text/memo.ts';
import { type TokenRange, type Tokens, tokenize } from '../text/tokens.ts';
import { allAbove } from './classes.ts';
import { followsNon, withoutRedefined } from './context.ts';
import { type Tables, unpack } from './format.ts';
import { DRUG_TYPE } from './semantic-types.ts';
import { StemTable } from './stems.ts';
import {
  CONTINUES,
  isPlural,
  isSilent,
  NodeFinder,
  nextCheck,
  nextPlace,
  SENSE,
  SENSE_WIDTH,
  spellingHash,
} from './term-table.ts';
import type { Concept, SemanticGroup, TermMatch, Vocabulary } from './vocabulary.ts';

/** Starts the id of a drug that is known only by its stem. */
const STEM_ID = 'stem:';
const NONE = -1;
/** The lowest bit of an opening says that the word ends in a drug's stem. The rest is its node. */
const HAS_STEM = 1;
const NO_ANCESTORS: ReadonlySet<string> = new Set();
/** An import of all PubMed meets hundreds of thousands of concepts. */
const MOST_CACHED_ANCESTRIES = 5000;
const decoder = new TextDecoder();

/** Opens compiled bytes without reading them through. Throws a `CurbsideError` if they are stale or cut short. */
export function openVocabulary(bytes: Uint8Array): Vocabulary {
  return new CompiledVocabulary(bytes);
}

class CompiledVocabulary implements Vocabulary {
  readonly name: string;
  readonly fingerprint: string;
  readonly bytes: Uint8Array;
  readonly #tables: Tables;
  readonly #nodes: NodeFinder;
  readonly #stems: StemTable;
  readonly #concepts: (Concept | undefined)[];
  readonly #openings = new LexemeMemo((lexeme) => this.#opening(lexeme));
  readonly #ancestors = new Map<string, ReadonlySet<string>>();
  readonly #parentsOf = (index: number): number[] => linksOf(index, this.#tables.parentStarts, this.#tables.parents);

  constructor(bytes: Uint8Array) {
    const tables = unpack(bytes);
    this.bytes = bytes;
    this.name = tables.name;
    this.fingerprint = tables.fingerprint;
    this.#tables = tables;
    this.#nodes = new NodeFinder(tables.terms);
    this.#concepts = new Array(tables.parentStarts.length);
    this.#stems = new StemTable(tables.stems);
  }

  lookup(term: string): Concept[] {
    const lexemes = tokenize(term).lexemes.filter((lexeme) => !isSilent(lexeme));
    if (lexemes.length === 0) return [];
    const { senses } = this.#tables;
    const first = this.#nodes.find(lexemes.reduce(nextPlace, 0), lexemes.reduce(nextCheck, 0)) >> 1;
    if (first === 0) {
      const drug = lexemes.length === 1 ? this.#byStem(lexemes[0]) : undefined;
      return drug ? [drug] : [];
    }
    const likeliest = this.#senseInText(first, lexemes, 0, lexemes.length);
    const found = new Set(likeliest === NONE ? [] : [likeliest]);
    for (let at = first; at === first || !(senses[at - SENSE_WIDTH] & SENSE.last); at += SENSE_WIDTH)
      found.add(senses[at] >> SENSE.flagBits);
    return [...found].map((index) => this.#concept(index));
  }

  match(tokens: Tokens, range: TokenRange = { from: 0, to: tokens.count }): TermMatch[] {
    const matches: TermMatch[] = [];
    const openings = this.#openings.ofEach(tokens.lexemes, range.from, range.to);
    for (let from = range.from; from < range.to; ) {
      const opening = openings[from - range.from];
      const match = opening === 0 ? undefined : this.#longestAt(tokens, from, range.to, opening);
      if (match && !followsNon(tokens, from)) matches.push(match);
      from = match ? match.to : from + 1;
    }
    return withoutRedefined(tokens, matches);
  }

  concept(id: string): Concept | undefined {
    if (id.startsWith(STEM_ID)) return this.#byStem(lexemeOf(id.slice(STEM_ID.length)));
    const index = this.#indexOf(id);
    return index === NONE ? undefined : this.#concept(index);
  }

  synonyms(id: string): string[] {
    return id.startsWith(STEM_ID) ? [id.slice(STEM_ID.length)] : (this.#details(id)?.[0] ?? []);
  }

  definition(id: string): string | undefined {
    return this.#details(id)?.[1] || undefined;
  }

  broader(id: string): Concept[] {
    if (!id.startsWith(STEM_ID)) return this.#linked(id, this.#parentsOf);
    const drugClass = this.concept(this.#stems.classOf(lexemeOf(id.slice(STEM_ID.length))) ?? '');
    return drugClass ? [drugClass] : [];
  }

  narrower(id: string): Concept[] {
    return this.#linked(id, (index) => linksOf(index, this.#tables.childStarts, this.#tables.children));
  }

  allBroader(id: string): Concept[] {
    if (id.startsWith(STEM_ID)) return this.broader(id).flatMap((parent) => [parent, ...this.allBroader(parent.id)]);
    const own = this.#indexOf(id);
    const above: Concept[] = [];
    if (own !== NONE) for (const index of allAbove(own, this.#parentsOf)) above.push(this.#concept(index));
    return above;
  }

  ancestors(id: string): ReadonlySet<string> {
    const known = this.#ancestors.get(id);
    if (known) return known;
    const found = new Set(this.allBroader(id).map((concept) => concept.id));
    if (found.size === 0) return NO_ANCESTORS;
    if (this.#ancestors.size >= MOST_CACHED_ANCESTRIES) this.#ancestors.clear();
    if (!id.startsWith(STEM_ID)) this.#ancestors.set(id, found);
    return found;
  }

  /** What a term that starts with this token could be: 0 if there is none. */
  #opening(lexeme: Lexeme): number {
    if (lexeme.kind === 'sign') return 0;
    const node = this.#nodes.find(nextPlace(0, lexeme), nextCheck(0, lexeme));
    return (node << 1) | (this.#stems.classOf(lexeme) ? HAS_STEM : 0);
  }

  #longestAt({ lexemes }: Tokens, from: number, limit: number, opening: number): TermMatch | undefined {
    let best = NONE;
    let to = from + 1;
    for (let index = from, place = 0, check = 0; index < limit; index++) {
      const lexeme = lexemes[index];
      if (lexeme.kind === 'sign' && isSilent(lexeme)) continue;
      place = nextPlace(place, lexeme);
      check = nextCheck(check, lexeme);
      const node = index === from ? opening >> 1 : this.#nodes.find(place, check);
      const sense = node > CONTINUES ? this.#senseInText(node >> 1, lexemes, from, index + 1) : NONE;
      if (sense !== NONE) {
        best = sense;
        to = index + 1;
      }
      if (!(node & CONTINUES)) break;
    }
    if (best !== NONE) return { from, to, concept: this.#concept(best) };
    const concept = opening & HAS_STEM ? this.#byStem(lexemes[from]) : undefined;
    return concept && { from, to, concept };
  }

  /** The likeliest concept among those that may be spelt this way in running text. */
  #senseInText(first: number, lexemes: readonly Lexeme[], from: number, to: number): number {
    const { senses } = this.#tables;
    for (let at = first; ; at += SENSE_WIDTH) {
      const sense = senses[at];
      const fits = sense & SENSE.cased ? senses[at + 1] === spellingHash(lexemes, from, to) : !(sense & SENSE.alone);
      if (fits && (!(sense & SENSE.plural) || isPlural(lexemes[to - 1]))) return sense >> SENSE.flagBits;
      if (sense & SENSE.last) return NONE;
    }
  }

  #byStem(lexeme: Lexeme): Concept | undefined {
    if (!this.#stems.classOf(lexeme)) return undefined;
    return { id: STEM_ID + lexeme.word, name: lexeme.word, group: 'chemical', types: [DRUG_TYPE] };
  }

  #concept(index: number): Concept {
    let concept = this.#concepts[index];
    if (!concept) {
      const [id, name, group, types] = this.#record<[string, string, SemanticGroup, string[]]>(2 * index);
      concept = { id, name, group, types };
      this.#concepts[index] = concept;
    }
    return concept;
  }

  #details(id: string): [synonyms: string[], definition: string] | undefined {
    const index = this.#indexOf(id);
    return index === NONE ? undefined : this.#record(2 * index + 1);
  }

  #record<Fields>(position: number): Fields {
    const { records, recordStarts } = this.#tables;
    return JSON.parse(decoder.decode(records.subarray(recordStarts[position], recordStarts[position + 1])));
  }

  #indexOf(id: string): number {
    const { ids } = this.#tables;
    const mask = ids.length - 1;
    for (let slot = hashText(id) & mask; ids[slot] !== 0; slot = (slot + 1) & mask) {
      if (this.#concept(ids[slot] - 1).id === id) return ids[slot] - 1;
    }
    return NONE;
  }

  #linked(id: string, linksFrom: (index: number) => number[]): Concept[] {
    const index = this.#indexOf(id);
    return index === NONE ? [] : linksFrom(index).map((other) => this.#concept(other));
  }
}

function linksOf(index: number, starts: Int32Array, links: Int32Array): number[] {
  const linked: number[] = [];
  for (let at = starts[index]; at < starts[index + 1]; at++) linked.push(links[at]);
  return linked;
}
