export interface Mark {
  start: number;
  end: number;
  kind: string;
}

interface Segment {
  text: string;
  /** Of every mark that covers it. */
  kinds: string[];
}

/** Cuts text wherever a mark begins or ends. Marks may overlap or lie outside the text, which begins at `offset`. */
export function segmentsOf(text: string, marks: Mark[], offset: number = 0): Segment[] {
  const end = offset + text.length;
  const edges = marks.flatMap((mark) => [mark.start, mark.end]).filter((edge) => edge > offset && edge < end);
  const cuts = [...new Set([offset, ...edges, end])].sort((a, b) => a - b);
  return cuts.slice(1).map((to, index) => {
    const from = cuts[index];
    const kinds = marks.filter((mark) => mark.start <= from && to <= mark.end).map(({ kind }) => kind);
    return { text: text.slice(from - offset, to - offset), kinds: [...new Set(kinds)] };
  });
}
