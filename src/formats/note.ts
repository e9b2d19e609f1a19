// A plain text or Markdown file, such as a local guideline, is one record.
import type { Document } from '../shapes/document.ts';
import { CurbsideError } from '../shapes/errors.ts';
import { formatCount } from '../shapes/wording.ts';
import { type Entry, entryAt } from './entry.ts';
import { digest } from './ids.ts';
import { LIMITS } from './limits.ts';
import type { TextChunks } from './lines.ts';
import { oneLine } from './markup.ts';
import { finishRecord, yearIn } from './record.ts';

const LONGEST_TITLE = 200;
const FRONT_MATTER = /^---\n(.{0,5000}?)\n---\n/s;

/** Markdown's marks, and what is left in the place of each. */
const MARKDOWN: [RegExp, string][] = [
  [/^(?:```.*|[-=*_|: ]{3,})$/gm, ''],
  [/^#{1,6} +(.*)$/gm, '\n$1\n'],
  [/^ {0,12}(?:[-*+•]|\d{1,3}[.)]) +/gm, '\n'],
  [/^\|(.*)$/gm, '\n$1\n'],
  [/^> (?!\d)/gm, ''],
  [/!?\[([^[\]\n]{0,300})\]\([^()\s]{1,500}\)/g, '$1'],
  [/(?<!\w)(\*\*|__|\*|`)(?=\S)([^*`\n]{1,300})\1/g, '$2'],
];

/** Paragraphs and list items, each on one line. A line that ends a sentence is not joined to the next. */
function paragraphsOf(text: string): string[] {
  const plain = MARKDOWN.reduce((result, [mark, left]) => result.replace(mark, left), text);
  return plain
    .split(/\n[ \t]*\n|(?<=[.?!])\n/)
    .map(oneLine)
    .filter(Boolean);
}

function noteRecord(text: string, { name, path }: { name: string; path?: string }): Document {
  const [header = '', fields = ''] = FRONT_MATTER.exec(text) ?? [];
  const field = (key: string): string => new RegExp(`^${key}: *["']?(.*?)["']?$`, 'im').exec(fields)?.[1] ?? '';
  // A short first line that is no sentence is a title, also where no blank line follows it.
  const body = text
    .slice(header.length)
    .trimStart()
    .replace(/^(.{1,200}[^.,\n])\n(?=\p{Lu})/u, '$1\n\n');
  const paragraphs = paragraphsOf(body);
  const hasHeading =
    !field('title') && paragraphs.length > 1 && paragraphs[0].length <= LONGEST_TITLE && !paragraphs[0].endsWith('.');
  const title = hasHeading ? paragraphs[0] : field('title') || name.replace(/^.*[\\/]/, '').replace(/\.\w+$/, '');
  return finishRecord({
    title,
    abstract: paragraphs.slice(hasHeading ? 1 : 0).join('\n\n'),
    year: yearIn(field('(?:year|date)')),
    authors: field('authors?').split(/; ?/).filter(Boolean),
    // Through this id an edited note replaces its earlier text, which would otherwise go on being quoted.
    otherIds: path ? [`note:${digest(path, title)}`] : [],
  });
}

export async function* readNote(chunks: TextChunks, file: { name: string; path?: string }): AsyncGenerator<Entry> {
  let text = '';
  for await (const chunk of chunks) {
    text += chunk;
    if (text.length > LIMITS.text) {
      throw new CurbsideError(
        `It is in no known export format, and over the limit of ${formatCount(LIMITS.text)} characters for a note.`,
      );
    }
  }
  yield entryAt(1, 'given', () => noteRecord(text.replace(/\r\n?/g, '\n'), file));
}
