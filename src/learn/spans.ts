import type { TokenRange } from '../text/tokens.ts';

export interface LabelledRange<Kind extends string = string> extends TokenRange {
  kind: Kind;
}

/** Ranges as one label a token of `within`: `B-kind` on the first, `I-kind` on the rest, `O` outside. */
export function toTags(ranges: readonly LabelledRange[], within: TokenRange): string[] {
  const tags = new Array<string>(within.to - within.from).fill('O');
  for (const { from, to, kind } of ranges) {
    const first = Math.max(from, within.from);
    for (let index = first; index < Math.min(to, within.to); index++) {
      tags[index - within.from] = `${index === first ? 'B' : 'I'}-${kind}`;
    }
  }
  return tags;
}

/** The inverse of `toTags`, for tags that start at token `offset`. */
export function fromTags<Kind extends string>(tags: readonly string[], offset = 0): LabelledRange<Kind>[] {
  const ranges: LabelledRange<Kind>[] = [];
  tags.forEach((tag, position) => {
    if (tag === 'O') return;
    const kind = tag.slice(2) as Kind;
    const last = ranges.at(-1);
    if (tag.startsWith('I') && last?.kind === kind && last.to === offset + position) last.to++;
    else ranges.push({ from: offset + position, to: offset + position + 1, kind });
  });
  return ranges;
}
