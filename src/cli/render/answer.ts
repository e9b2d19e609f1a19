import type { Polarity } from '../../shapes/analysis.ts';
import type { Answer } from '../../shapes/answer.ts';
import { type Block, outlineOf } from '../../shapes/outline.ts';
import type { Label } from '../../shapes/wording.ts';
import { neutralise, type Style, type Terminal, wrap } from '../terminal.ts';

const TONES: Record<Polarity, Style> = { positive: 'green', negative: 'red', neutral: 'blue', unclear: 'yellow' };
const FIELD_NAME_WIDTH = 10;
const INDENT = '  ';
const DEEP_INDENT = '    ';

export const signed = (label: Label | undefined, { paint }: Terminal): string[] =>
  label ? [paint(TONES[label.tone], `${label.sign} ${label.text}`)] : [];

function renderBlock(block: Block, terminal: Terminal): string[] {
  const { paint, width } = terminal;
  const line = (text: string, first = ''): string => wrap(neutralise(text), width, first);
  switch (block.kind) {
    case 'notice':
      return [paint('yellow', line(block.text))];
    case 'lead':
      return ['', paint('bold', line(block.text))];
    case 'note':
      return [line(block.text, INDENT)];
    case 'item':
      return [line(block.text, `${INDENT}* `)];
    case 'field':
      return block.lines.map((text, index) =>
        line(text, paint('dim', (index ? '' : block.name).padEnd(FIELD_NAME_WIDTH))),
      );
    case 'heading':
      return ['', wrap([paint('bold', neutralise(block.text)), ...signed(block.label, terminal)].join(': '), width)];
    case 'quote': {
      const details = [...signed(block.label, terminal), ...block.details.map(neutralise)].join(' · ');
      return [wrap(`${details} [${block.citation}]`, width, INDENT), line(`"${block.quote}"`, DEEP_INDENT)];
    }
    case 'treatment':
      return ['', paint('bold', line(`${block.text} [${block.citations.join(', ')}]`, INDENT))];
    case 'source':
      return [line(`${block.text} ${block.link ?? ''}`, `[${block.citation}] `)];
  }
}

/** An answer for a terminal: the bottom line and first quotes on the first screen, the rest below. */
export function renderAnswer(answer: Answer, terminal: Terminal): string {
  const blocks = outlineOf(answer);
  const isSetOff = (index: number): boolean =>
    index > 0 && (blocks[index].kind === 'notice') !== (blocks[index - 1].kind === 'notice');
  return blocks
    .flatMap((block, index) => [...(isSetOff(index) ? [''] : []), ...renderBlock(block, terminal)])
    .join('\n');
}
