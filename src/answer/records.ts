import type { Knowledge } from '../reading/knowledge.ts';
import type { Reading } from '../reading/layers.ts';
import { readDocument } from '../reading/read.ts';
import type { Design, Document } from '../shapes/document.ts';
import type { Topics } from './topic.ts';

/** A record with what was read from it. */
export interface ReadRecord {
  document: Document;
  reading: Reading;
}

/** A record that may answer the question, with the places where it names the question's slots. */
export interface Candidate extends ReadRecord {
  topics: Topics;
  /** Its study is of something else, so only what it states as already known may be quoted. */
  isAside?: boolean;
}

/** Ten questions' worth of readings. */
const CACHE_SIZE = 500;

const NOT_EVIDENCE: Partial<Record<Design, string>> = {
  animal: 'animal or laboratory study',
  protocol: 'protocol with no results',
};

const caches = new WeakMap<Knowledge, Map<string, Reading>>();

/** Reads a record, or recalls it. The key is its whole content, so that an edited record is read afresh. */
export function readRecord(document: Document, knowledge: Knowledge): ReadRecord {
  const cache = caches.get(knowledge) ?? new Map<string, Reading>();
  caches.set(knowledge, cache);
  const key = JSON.stringify(document);
  const reading = cache.get(key) ?? readDocument(document, knowledge);
  // A Map keeps its keys in the order of insertion, so the first is the one used longest ago.
  cache.delete(key);
  cache.set(key, reading);
  if (cache.size > CACHE_SIZE) cache.delete(cache.keys().next().value as string);
  return { document, reading };
}

/** Why a record cannot be evidence for patients, if it cannot. */
export function exclusionOf({ document, reading }: ReadRecord): string | undefined {
  if (document.retracts || document.concerns) return 'a notice about another paper';
  return document.retracted ? 'retracted' : NOT_EVIDENCE[reading.study.design];
}

export const isReview = (design: Design): boolean => design === 'meta-analysis' || design === 'systematic-review';
export const isTrial = (design: Design): boolean => design === 'randomised-trial' || design === 'trial';
