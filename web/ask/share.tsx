import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Answer } from '../../src/shapes/answer.ts';
import { writeDocuments } from '../../src/shapes/exports.ts';
import { answerToMarkdown } from '../../src/shapes/markdown.ts';
import { answerToCsv } from './answer-csv.ts';

/** The file's name is fixed, so that the browser's list of downloads holds no question. */
function download(name: string, type: string, content: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

/** Copy, print and download. */
export function Share({ answer }: { answer: Answer }): VNode {
  const [copied, setCopied] = useState('');
  useEffect(() => setCopied(''), [answer]);
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(answerToMarkdown(answer));
      setCopied('Copied as Markdown.');
    } catch {
      setCopied('The browser would not copy. It allows that only over HTTPS or on the same machine.');
    }
  }
  const csv = (): void => download('curbside-evidence.csv', 'text/csv', answerToCsv(answer));
  const ris = (): void =>
    download('curbside-sources.ris', 'application/x-research-info-systems', writeDocuments(answer.documents, 'ris'));
  const isEmpty = answer.documents.length === 0;
  return (
    <div class="tool">
      <h2 class="eyebrow">Take it with you</h2>
      <button type="button" onClick={copy}>
        Copy
      </button>
      <button type="button" onClick={() => print()}>
        Print
      </button>
      <button type="button" onClick={csv} disabled={isEmpty}>
        Save CSV
      </button>
      <button type="button" onClick={ris} disabled={isEmpty}>
        Save RIS
      </button>
      <p class={copied ? 'quiet' : 'unseen'} role="status">
        {copied}
      </p>
    </div>
  );
}
