import type { Role } from '../../shapes/analysis.ts';
import type { Passage } from '../../text/passage.ts';
import { type PhraseMatch, PhraseTable } from '../../text/phrases.ts';
import type { TokenRange } from '../../text/tokens.ts';
import type { ConceptRange, Reading, Statistics } from '../layers.ts';
import { type Aliases, resolveAliases } from './aliases.ts';
import { type ArmMention, findArmMentions } from './arm-mentions.ts';
import { markArmTokens } from './arm-tokens.ts';
import { splitClauses } from './clauses.ts';
import { type Cue, findCues, isChangeAt } from './cues.ts';
import { outcomesOf, type TaggedSentence } from './outcomes.ts';
import { findQualifiers, type Qualifier } from './qualifiers.ts';

export interface SentenceDiscourse extends TokenRange {
  role: Role;
  cues: Cue[];
  qualifiers: PhraseMatch<Qualifier>[];
  clauses: TokenRange[];
  outcomes: TokenRange[];
  armTokens: Uint8Array;
  /** The arms that it names, as found with no question to go by. */
  arms: ArmMention[];
  statistics: Statistics;
}

/** What reading a comparison needs of a text, worked out once, whichever arms and outcome are asked about. */
export interface Discourse {
  passage: Passage;
  tags: readonly string[];
  /** Each token's depth in brackets; a bracket counts as inside itself. */
  depth: Uint8Array;
  aliases: Aliases;
  conceptAt: readonly (ConceptRange | undefined)[];
  sentences: SentenceDiscourse[];
  /** The sentence that first says "we randomised…", before which no result of this study can stand; else 0. */
  allocation: number;
}

/** The layers that a discourse is read from. */
type Layers = Pick<Reading, 'passage' | 'syntax' | 'concepts'> & { sentences: readonly TaggedSentence[] };

/** Its sentences are read when first used. What a text is about can be told without them, and so without grammar. */
class LayeredDiscourse implements Discourse {
  readonly passage: Passage;
  readonly depth: Uint8Array;
  readonly aliases: Aliases;
  readonly conceptAt: (ConceptRange | undefined)[];
  readonly allocation: number;
  readonly #layers: Layers;
  #sentences?: SentenceDiscourse[];

  constructor(layers: Layers) {
    const { passage, concepts, sentences } = layers;
    this.#layers = layers;
    this.passage = passage;
    this.depth = bracketDepths(passage);
    this.aliases = resolveAliases(passage);
    this.conceptAt = new Array<ConceptRange | undefined>(passage.count).fill(undefined);
    // The tagger may take "reduced fever" for a disorder, which would hide the verb from the finding.
    for (const concept of concepts)
      if (!isChangeAt(passage, concept.from)) this.conceptAt.fill(concept, concept.from, concept.to);
    this.allocation = Math.max(
      0,
      sentences.findIndex((sentence) => allocates(passage, sentence)),
    );
  }

  get tags(): readonly string[] {
    return this.#layers.syntax.tags;
  }

  get sentences(): SentenceDiscourse[] {
    if (this.#sentences) return this.#sentences;
    this.#sentences = this.#layers.sentences.map((sentence) => readSentence(this, sentence));
    this.#sentences.forEach((sentence, index) => {
      sentence.arms = findArmMentions(this, index, undefined, sentence.outcomes);
    });
    return this.#sentences;
  }
}

export const readDiscourse = (layers: Layers): Discourse => new LayeredDiscourse(layers);

function bracketDepths({ closeOf, count }: Passage): Uint8Array {
  const depth = new Uint8Array(count);
  for (let open = 0; open < count; open++) {
    for (let index = open; closeOf[open] > 0 && index <= closeOf[open]; index++) depth[index]++;
  }
  return depth;
}

/** All but its arms, which are found once every sentence has been read. */
function readSentence({ passage, tags, depth }: Discourse, sentence: TaggedSentence): SentenceDiscourse {
  const { from, to, role, slots, statistics } = sentence;
  const cues = findCues(passage, tags, sentence);
  const treatments = slots.filter(
    (filler) =>
      (filler.slot === 'intervention' || filler.slot === 'comparator') &&
      !statistics.figures.some((figure) => figure.kind === 'share' && filler.to === figure.to),
  );
  return {
    from,
    to,
    cues,
    qualifiers: findQualifiers(passage, sentence),
    clauses: splitClauses(passage, tags, depth, sentence, cues),
    role,
    outcomes: outcomesOf(passage, tags, sentence, cues),
    armTokens: markArmTokens(passage, tags, sentence, treatments),
    arms: [],
    statistics,
  };
}

const ALLOCATION = new PhraseTable({
  allocation: `we randomized, we randomly, were randomized to, were randomly assigned, were randomly allocated`,
});

const allocates = (passage: Passage, sentence: TaggedSentence): boolean =>
  sentence.role === 'methods' && ALLOCATION.findAll(passage, sentence).length > 0;
