import { TOKENIZER_VERSION } from '../text/tokens.ts';
import type { Vocabulary } from '../vocabulary/vocabulary.ts';
import { INDEX_VERSION } from './terms.ts';

/** All that index terms depend on. An index with another stamp must be rebuilt before it is searched. */
export const stampOf = (vocabulary: Vocabulary): string =>
  `${INDEX_VERSION} ${TOKENIZER_VERSION} ${vocabulary.fingerprint}`;

export const rebuildingLabel = ({ name }: Vocabulary): string => `Rebuilding the index with the ${name} vocabulary`;
