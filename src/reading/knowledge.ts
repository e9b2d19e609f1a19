import type { Weights } from '../learn/weights.ts';
import type { Vocabulary } from '../vocabulary/vocabulary.ts';

/** What reading needs besides the text. It is handed in, so that reading itself does no I/O. */
export interface Knowledge {
  vocabulary: Vocabulary;
  /** The trained weights of that name, loaded on first use. */
  weights(name: string): Weights;
}
