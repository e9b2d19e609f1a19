// Invented records for the tests of the command line, the server and the page. None is a real study.
export const QUESTION = 'Does carvedilol reduce mortality in heart failure?';
export const FINDING =
  'Mortality was lower with carvedilol than with placebo (8% vs 12%; hazard ratio 0.65, 95% CI 0.50 to 0.85).';
export const MARKUP = '<img src=x onerror="document.title=1"><script>document.title=1</script>';

export const TRIALS = [
  {
    id: 'pmid:90000001',
    pmid: '90000001',
    title: 'Carvedilol in heart failure: a randomised trial',
    abstract: `METHODS: We randomised 2000 patients with heart failure to carvedilol or placebo.\nRESULTS: ${FINDING} Dizziness was more frequent with carvedilol than with placebo (20% vs 10%, P < 0.001).`,
    authors: ['Example A'],
    journal: 'Invented Trials',
    year: 2015,
    publicationTypes: ['Randomized Controlled Trial'],
  },
  {
    id: 'doi:10.1000/cohort',
    doi: '10.1000/cohort',
    title: 'Carvedilol in heart failure: a cohort study \u001b[2J',
    abstract: `METHODS: This cohort study followed 500 patients with heart failure. ${MARKUP}\nRESULTS: Carvedilol was associated with lower mortality (hazard ratio 0.80, 95% CI 0.70 to 0.92).`,
    year: 2001,
    publicationTypes: ['Observational Study'],
  },
];
