import { Tokenizer } from '@huggingface/tokenizers';
import { env, InferenceSession, Tensor } from 'onnxruntime-web';

/** The most that training saw. A longer text is a patient's story, and cutting it could lose the question. */
const MOST_PIECES = 128;

export interface Encoder {
  /** The log probability of each leaf of the triage, in the order of the ladder. None for a text too long. */
  scoreLeaves(question: string): Promise<number[] | undefined>;
}

/** Takes the bytes of the ONNX model, and the parsed `tokenizer.json`. */
export async function loadEncoder(model: Uint8Array, tokenizerFile: object): Promise<Encoder> {
  // Batches already spread over the cores, and threads of the runtime's own would compete with them.
  env.wasm.numThreads = 1;
  const session = await InferenceSession.create(model);
  const tokenizer = new Tokenizer(tokenizerFile, {});
  return {
    async scoreLeaves(question: string): Promise<number[] | undefined> {
      const pieces = tokenizer.encode(question).ids;
      if (pieces.length > MOST_PIECES) return undefined;
      const { leaves } = await session.run({ pieces: new Tensor('int64', pieces, [1, pieces.length]) });
      return Array.from(leaves.data as Float32Array);
    },
  };
}
