// The thread that runs one job for jobs.ts.
import { createReadStream, statSync } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import { importRecords, installVocabulary, open } from '../index.ts';
import { CurbsideError, messageOf } from '../shapes/errors.ts';
import type { ImportReport, Progress } from '../shapes/library.ts';
import type { Job, JobMessage, Upload } from './jobs.ts';

const { library, upload }: Job = workerData;
const send = (message: JobMessage<unknown>): void => parentPort?.postMessage(message);
const onProgress = (progress: Progress): void => send({ progress });

function importFile({ path, name, skipBad, encoding }: Upload): Promise<ImportReport> {
  const file = { name, bytes: createReadStream(path), size: statSync(path).size };
  return importRecords([file], { library, skipBad, encoding, onProgress });
}

async function installMesh(): Promise<void> {
  await installVocabulary([], { onProgress });
  // The index is rebuilt here, and not on the thread that answers.
  const curbside = await open({ library, onProgress });
  await curbside.info().finally(() => curbside.close());
}

try {
  send({ result: await (upload ? importFile(upload) : installMesh()) });
} catch (error) {
  send({ error: messageOf(error), isPassing: error instanceof CurbsideError && error.isPassing });
}
