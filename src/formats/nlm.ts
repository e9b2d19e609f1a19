// What PubMed's XML and its tagged text have in common.

/** The title in the paper's own language, or the book's, stands in for one that is missing. */
export const preferredTitle = (title: string, standIn: string): string =>
  /^\[?(?:not available|in process citation|)\]?\.?$/i.test(title) ? standIn || title : title;

/** See `Document.revision`. */
export const revisionOf = (version: string | undefined, day: string): string =>
  `${(version ?? '1').padStart(3, '0')}-${day.padEnd(8, '0')}`;
