/** A trained model as it is stored: a hashed table with one row for each feature and one column for each label. */
export interface Weights {
  labels: string[];
  /** Its row count is a power of two. Stored as bytes, which `scale` turns back into weights. */
  table: Int8Array | Float32Array;
  scale: number;
  /** Small parameters kept exactly, such as biases, transitions and thresholds. */
  parameters: Record<string, number[]>;
}

const HEADER_LENGTH_BYTES = 4;

/** Masks a feature's hash down to its row. */
export const rowMask = ({ table, labels }: Weights): number => table.length / labels.length - 1;

export function emptyWeights(labels: string[], bits: number): Weights & { table: Float32Array } {
  return { labels, table: new Float32Array(labels.length << bits), scale: 1, parameters: {} };
}

/** The length of a JSON header, the header, then the table at one byte a weight. */
export function encodeWeights({ labels, table, scale, parameters }: Weights): Uint8Array {
  let largest = 0;
  for (const weight of table) largest = Math.max(largest, Math.abs(weight));
  const step = largest / 127 || 1;
  const header = new TextEncoder().encode(JSON.stringify({ labels, scale: scale * step, parameters }));
  const bytes = new Uint8Array(HEADER_LENGTH_BYTES + header.length + table.length);
  new DataView(bytes.buffer).setUint32(0, header.length, true);
  bytes.set(header, HEADER_LENGTH_BYTES);
  const stored = new Int8Array(bytes.buffer, HEADER_LENGTH_BYTES + header.length);
  for (let i = 0; i < table.length; i++) stored[i] = Math.round(table[i] / step);
  return bytes;
}

/** The table is a view of the bytes given: nothing is copied. */
export function decodeWeights(bytes: Uint8Array): Weights {
  const tableStart = HEADER_LENGTH_BYTES + new DataView(bytes.buffer, bytes.byteOffset).getUint32(0, true);
  const header: Omit<Weights, 'table'> = JSON.parse(
    new TextDecoder().decode(bytes.subarray(HEADER_LENGTH_BYTES, tableStart)),
  );
  return { ...header, table: new Int8Array(bytes.buffer, bytes.byteOffset + tableStart, bytes.length - tableStart) };
}
