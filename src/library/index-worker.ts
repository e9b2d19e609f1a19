import { workerData } from 'node:worker_threads';
import type { Document } from '../shapes/document.ts';
import { openVocabulary } from '../vocabulary/open.ts';
import { type IndexEntry, Indexer } from './terms.ts';

const indexer = new Indexer(openVocabulary(workerData));

export default (documents: Document[]): IndexEntry[] => documents.map((document) => indexer.entry(document));
