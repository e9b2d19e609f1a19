import type { Answer } from './answer.ts';
import { type Block, outlineOf } from './outline.ts';
import type { Label } from './wording.ts';

/** Text from a record or a user stays text: on one line, with no markup, and with nothing that drives a terminal. */
function plain(text: string): string {
  return text
    .replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, ' ')
    .trim()
    .replace(/[\\`*_[\]<>|~$]|&(?=#?\w+;)|^[-+#=]|(?<=^\d+)[.)](?= )/g, '\\$&');
}

const labelled = (label: Label | undefined): string[] => (label ? [`**${plain(label.text)}**`] : []);
const cited = (citations: number[]): string => `\\[${citations.join(', ')}\\]`;

function blockToMarkdown(block: Block): string {
  switch (block.kind) {
    case 'notice':
      return `*${plain(block.text)}*`;
    case 'lead':
      return `**${plain(block.text)}**`;
    case 'note':
      return plain(block.text);
    case 'item':
      return `- ${plain(block.text)}`;
    case 'field':
      return `**${block.name}:** ${block.lines.map(plain).join(' · ')}`;
    case 'heading':
      return `### ${plain(block.text)}${block.label ? `: ${block.label.text}` : ''}`;
    case 'quote': {
      const details = [...labelled(block.label), ...block.details.map(plain)].join(' · ');
      return `- ${details} ${cited([block.citation])}\n  > ${plain(block.quote)}`;
    }
    case 'treatment':
      return `#### ${plain(block.text)} ${cited(block.citations)}`;
    case 'source':
      return `${block.citation}. ${plain(block.text)}${block.link ? ` <${block.link}>` : ''}`;
  }
}

/** An answer as Markdown, to paste into notes. */
export function answerToMarkdown(answer: Answer): string {
  return [`## ${plain(answer.question)}`, ...outlineOf(answer).map(blockToMarkdown)].join('\n\n');
}
