import type { Curbside } from '../index.ts';
import { withProgress } from './progress.ts';

/** Opens the library for one command. The progress bar shows only if its index has to be rebuilt. */
export async function withCurbside(
  library: string | undefined,
  job: (curbside: Curbside) => Promise<void>,
): Promise<void> {
  const { open } = await import('../index.ts');
  await withProgress(async (onProgress) => {
    const curbside = await open({ library, onProgress });
    try {
      await job(curbside);
    } finally {
      curbside.close();
    }
  });
}
