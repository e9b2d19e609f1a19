import type { Weights } from '../src/learn/weights.ts';
import type { DataFolder } from './data.ts';

/** How one shipped model is trained. The same data always gives the same bytes. */
export interface Recipe {
  /** The weights are stored as `models/<name>.bin`. */
  name: string;
  train(data: DataFolder): Weights | Promise<Weights>;
}
