import type { Knowledge } from '../../../src/reading/knowledge.ts';
import type { DataFolder } from '../../data.ts';

export interface Setting {
  data: DataFolder;
  knowledge: Knowledge;
  /** The same data and seed always give the same tables. */
  seed: number;
}

export interface Experiment {
  name: string;
  /** Gives Markdown. */
  run(setting: Setting): string | Promise<string>;
}
