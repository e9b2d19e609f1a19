import { workerData } from 'node:worker_threads';
import { replier } from './batch-rows.ts';

export default replier(workerData);
