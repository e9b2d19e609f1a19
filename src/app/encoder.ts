import { readFileSync } from 'node:fs';
import type { Encoder } from '../encoder/encoder.ts';
import { packageFile } from './package-files.ts';

const read = (name: string): Buffer => readFileSync(packageFile('models', 'encoder', name));

let loading: Promise<Encoder> | undefined;

/** The encoder and its runtime take longer to load than an answer takes, so they are loaded on first use. */
export function shippedEncoder(): Promise<Encoder> {
  loading ??= import('../encoder/encoder.ts').then(({ loadEncoder }) =>
    loadEncoder(read('model.onnx'), JSON.parse(read('tokenizer.json').toString())),
  );
  return loading;
}
