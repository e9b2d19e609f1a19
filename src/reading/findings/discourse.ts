import type { Role } from '../../shapes/analysis.ts';
import type { Passage } from '../../text/passage.ts';
import { type PhraseMatch, PhraseTable } from '../../text/phrases.ts';
import { matchBrackets } from '../../text/sentences.ts';
import type { TokenRange } from '../../text/tokens.ts';
import type { ConceptRange, Statistics, Syntax } from '../layers.ts';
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

export function readDiscourse(
  passage: Passage,
  { tags }: Syntax,
  concepts: readonly ConceptRange[],
  sentences: readonly TaggedSentence[],
): Discourse {
  const closeOf = matchBrackets(passage);
  const depth = new Uint8Array(passage.count);
  closeOf.forEach((close, open) => {
    for (let index = open; close > 0 && index <= close; index++) depth[index]++;
  });
  const conceptAt = new Array<ConceptRange | undefined>(passage.count).fill(undefined);
  // The tagger may take "reduced fever" for a disorder, which would hide the verb from the finding.
  for (const concept of concepts)
    if (!isChangeAt(passage, concept.from)) conceptAt.fill(concept, concept.from, concept.to);
  const discourse: Discourse = {
    passage,
    tags,
    depth,
    conceptAt,
    allocation: Math.max(
      0,
      sentences.findIndex((sentence) => allocates(passage, sentence)),
    ),
    aliases: resolveAliases(passage, closeOf),
    sentences: sentences.map((sentence) => {
      const cues = findCues(passage, tags, sentence);
      const treatments = sentence.slots.filter(
        (filler) =>
          (filler.slot === 'intervention' || filler.slot === 'comparator') &&
          !sentence.statistics.figures.some((figure) => figure.kind === 'share' && filler.to === figure.to),
      );
      return {
        from: sentence.from,
        to: sentence.to,
        cues,
        qualifiers: findQualifiers(passage, sentence),
        clauses: splitClauses(passage, tags, depth, sentence, cues),
        role: sentence.role,
        outcomes: outcomesOf(passage, tags, sentence, cues),
        armTokens: markArmTokens(passage, tags, sentence, treatments),
        arms: [],
        statistics: sentence.statistics,
      };
    }),
  };
  discourse.sentences.forEach((sentence, index) => {
    sentence.arms = findArmMentions(discourse, index, undefined, sentence.outcomes);
  });
  return discourse;
}

const ALLOCATION = new PhraseTable({
  allocation: `we randomized, we randomly, were randomized to, were randomly assigned, were randomly allocated`,
});

const allocates = (passage: Passage, sentence: TaggedSentence): boolean =>
  sentence.role === 'methods' && ALLOCATION.findAll(passage, sentence).length > 0;
