import { readFileSync } from 'node:fs';
import { decodeWeights, type Weights } from '../learn/weights.ts';
import { packageFile } from './package-files.ts';

const loaded = new Map<string, Weights>();

export const weightsPath = (name: string): string => packageFile('models', `${name}.bin`);

/** A shipped model's weights, read from disk on first use. */
export function shippedWeights(name: string): Weights {
  let weights = loaded.get(name);
  if (!weights) {
    weights = decodeWeights(readFileSync(weightsPath(name)));
    loaded.set(name, weights);
  }
  return weights;
}
