import { studyDesign } from '../../reading/study/design.ts';
import type { Design, Document } from '../../shapes/document.ts';
import { isWithin, type Vocabulary } from '../../vocabulary/vocabulary.ts';
import { isSearchable, recordTerms } from '../terms.ts';
import type { QueryWord } from './query.ts';

/** A mention in the title counts as this many. */
const TITLE_WEIGHT = 3;

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

export function addTo(counts: Map<string, number>, key: string, amount: number): void {
  counts.set(key, (counts.get(key) ?? 0) + amount);
}

/** A candidate, as ranking sees it: how often it has each word, phrase and concept. */
export class Profile {
  readonly document: Document;
  readonly design: Design;
  readonly stemCounts = new Map<string, number>();
  readonly #conceptCounts = new Map<string, number>();
  readonly #stems: string[] = [];
  readonly #weights: number[] = [];
  readonly #vocabulary: Vocabulary;

  constructor(document: Document, vocabulary: Vocabulary) {
    const { tokens, concepts, bodyStart } = recordTerms(document, vocabulary);
    const weightAt = (token: number): number => (token < bodyStart ? TITLE_WEIGHT : 1);
    this.document = document;
    this.design = studyDesign(tokens, document);
    this.#vocabulary = vocabulary;
    tokens.lexemes.forEach((lexeme, at) => {
      if (!isSearchable(lexeme)) return;
      this.#stems.push(lexeme.stem);
      this.#weights.push(weightAt(at));
      addTo(this.stemCounts, lexeme.stem, weightAt(at));
    });
    for (const { from, concept } of concepts) addTo(this.#conceptCounts, concept.id, weightAt(from));
  }

  get length(): number {
    return this.#stems.length;
  }

  countOfWord({ terms }: QueryWord): number {
    return sum(terms.map((term) => this.stemCounts.get(term) ?? 0));
  }

  countOfPair([first, second]: [QueryWord, QueryWord]): number {
    if (this.countOfWord(first) === 0 || this.countOfWord(second) === 0) return 0;
    const stems = this.#stems;
    return sum(
      this.#weights.filter((_, at) => first.terms.includes(stems[at]) && second.terms.includes(stems[at + 1])),
    );
  }

  /** Its narrower concepts count too. */
  countOfConcept(id: string): number {
    let count = 0;
    for (const [other, mentions] of this.#conceptCounts) {
      if (isWithin(other, id, this.#vocabulary)) count += mentions;
    }
    return count;
  }
}
