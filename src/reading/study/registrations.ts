/** The numbers of the WHO's primary registries, ClinicalTrials.gov and PROSPERO. Journals break them with spaces. */
const REGISTRATION = new RegExp(
  [
    String.raw`(?:NCT|ISRCTN)[ :#-]{0,2}\d{8}`,
    String.raw`ACTRN ?\d{14}`,
    String.raw`ChiCTR-?(?:[A-Z]{2,4}-)?\d{8,10}`,
    String.raw`CTRI/\d{4}/\d{2,3}/\d{6}`,
    String.raw`IRCT ?\d{10,16}N\d{1,3}`,
    String.raw`(?:UMIN|DRKS|KCT|TCTR|PACTR|NTR|jRCTs?|CRD) ?\d{3,15}`,
    String.raw`RBR-[\da-z]{6,7}`,
    String.raw`20\d{2}-\d{6}-\d{2}`, // EudraCT
  ]
    .map((pattern) => String.raw`\b${pattern}\b`)
    .join('|'),
  'g',
);

/** The trial registration numbers in a text, each once and spelt one way. */
export function findRegistrations(text: string): string[] {
  const numbers = text.match(REGISTRATION) ?? [];
  return [...new Set(numbers.map((number) => number.replace(/^(NCT|ISRCTN)\D+/, '$1').replaceAll(' ', '')))];
}
