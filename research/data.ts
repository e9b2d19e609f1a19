import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { z } from 'zod';
import { CurbsideError } from '../src/shapes/errors.ts';

/** The sets whose real abstracts make the library that answers are tried on. */
export const LIBRARY_SETS = ['cohen2006', 'more-abstracts', 'evidence-inference', 'clinifact', 'med-evidence'];

export const spanRow = z.object({
  start: z.number(),
  end: z.number(),
  label: z.string(),
  detail: z.string().nullish(),
});

/** A text with labelled spans: the layout of most sets. */
export const spannedText = z.object({ id: z.string(), text: z.string(), spans: z.array(spanRow) });

export const documentRow = z.object({
  id: z.string(),
  title: z
    .string()
    .nullish()
    .transform((title) => title ?? ''),
  abstract: z
    .string()
    .nullish()
    .transform((abstract) => abstract ?? ''),
});

/** A folder of labelled sets, one subfolder each. */
export class DataFolder {
  readonly root: string;

  constructor(root: string) {
    this.root = root;
  }

  /** The path of a file such as `mesh/desc.xml`, gzipped or not. */
  path(file: string): string {
    const path = [join(this.root, `${file}.gz`), join(this.root, file)].find(existsSync);
    if (!path) throw new CurbsideError(`${join(this.root, file)} is missing, and so is its .gz.`);
    return path;
  }

  text(file: string): string {
    const path = this.path(file);
    const bytes = readFileSync(path);
    return (path.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString();
  }

  /** The rows of a JSON Lines file such as `asked/train`, each checked against the schema. */
  rows<Row>(name: string, schema: z.ZodType<Row>): Row[] {
    const file = `${name}.jsonl`;
    return this.text(file)
      .split('\n')
      .flatMap((line, index) => {
        try {
          return line.trim() ? [schema.parse(JSON.parse(line))] : [];
        } catch (error) {
          const cause = error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message;
          throw new CurbsideError(`${this.path(file)}, row ${index + 1}: ${cause}`);
        }
      });
  }
}
