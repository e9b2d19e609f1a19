import { workerData } from 'node:worker_threads';
import { analysisWriter } from './analyze-inputs.ts';

export default analysisWriter(workerData);
