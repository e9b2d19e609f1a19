/** A parser's strings are slices of its chunks, and would keep the whole file in memory. Slicing a join copies. */
export const detached = (text: string): string => ` ${text}`.slice(1);
