export const SAMPLE_WARNING = "Sample only: model-written digests of older trials, not today's evidence.";
export const SAMPLE_NOTICE = `${SAMPLE_WARNING} For a real library, run "curbside import FILE" on your exports, or use "curbside ask --pubmed".`;

/** Questions that the bundled sample can answer. */
export const EXAMPLE_QUESTIONS = [
  'Do beta-blockers reduce mortality in heart failure?',
  'Do calcium channel blockers reduce mortality after myocardial infarction?',
  'Warfarin or aspirin to prevent stroke in atrial fibrillation?',
  'Does hormone replacement therapy cause breast cancer?',
  'What is the best treatment for smoking cessation?',
  'Do corticosteroids reduce mortality after head injury?',
  'Do statins prevent stroke?',
  'Does vitamin D prevent fractures?',
  'Does vitamin E prevent cardiovascular events?',
  'Does intensive insulin therapy reduce mortality in critically ill patients?',
  'Do antibiotics help children with acute otitis media?',
  'Is rofecoxib safe?',
];
