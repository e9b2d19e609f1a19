import { useRef, useState } from 'preact/hooks';
import { messageOf } from '../src/shapes/errors.ts';

export interface Task<T> {
  /** The last result. It stays while the next is awaited, and goes if that fails. */
  value?: T;
  error?: string;
  isBusy: boolean;
  run(work: Promise<T>): Promise<void>;
}

/** The state of a request. Only the latest counts, so a slow answer never lands under a newer question. */
export function useTask<T>(): Task<T> {
  const [state, setState] = useState<Omit<Task<T>, 'run'>>({ isBusy: false });
  const latest = useRef<Promise<T> | undefined>(undefined);
  async function run(work: Promise<T>): Promise<void> {
    latest.current = work;
    setState(({ value }) => ({ value, isBusy: true }));
    const outcome = await work.then(
      (value) => ({ value }),
      (error: unknown) => ({ error: messageOf(error) }),
    );
    if (latest.current === work) setState({ ...outcome, isBusy: false });
  }
  return { ...state, run };
}
