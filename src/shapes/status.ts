import type { Progress } from './library.ts';

/** What questions are answered from. */
export interface Holdings {
  /** For people: "your library", "the bundled sample". */
  name: string;
  size?: number;
  /** The year of the newest record. */
  newest?: number;
  isSample: boolean;
  /** "built-in", "MeSH". */
  vocabulary: string;
  /** To be shown with anything that comes from this library. */
  notices: string[];
}

export interface ServerStatus extends Holdings {
  /** Whether this server takes imports. */
  writable: boolean;
}

/** The long job that a server is running, if any. */
export interface Activity {
  progress?: Progress;
}
