import type { SentenceReading } from '../reading/layers.ts';
import { hasWord, overlaps, rangeOf } from '../text/tokens.ts';
import { controlsIn } from './arms.ts';
import { harmsLaidIn, isOfTreatment, leadsTitle, rivalsIn, warnsAgainst } from './blame.ts';
import { statesLink } from './causing.ts';
import { statesFact } from './conclusions.ts';
import { type Excerpt, evidenceOf, onePerStudy, quoteFinding, quoteSentence } from './excerpts.ts';
import { SUSPECTING } from './harm-words.ts';
import { cuesIn, illnessesIn, kindsIn, type NamedHarm } from './illnesses.ts';
import type { MatchedRecord } from './inquiry.ts';
import { groupBy } from './outcomes.ts';
import { type Candidate, isTrial } from './records.ts';
import { standingOf } from './strategies/overview.ts';
import { closenessIn, titleOf } from './topic.ts';

export const NO_HARMS_NOTE = 'None could be read from these abstracts, which is not evidence of safety.';

/** How much each kind of statement tells a reader about a treatment's harms. */
const TELLS = {
  warning: 1,
  named: 1,
  eachMore: 0.1,
  listing: 1.5,
  serious: 1.3,
  againstRival: 0.6,
  untitled: 0.6,
  listed: 0.8,
  measured: 0.2,
};
/** In tokens. A longer sentence gives its rate of harms among many other results. */
const LONGEST_RATE = 90;
const MANY_STUDIES = 5;
const MOST_COUNTED = 4;
const MOST_BESIDE_EFFECT = { named: 3, inAll: 2 };

/** A quote about harms, with the harms that it lays to the treatment. */
export interface Harm extends Excerpt {
  named: NamedHarm[];
  kind: 'warning' | 'named' | 'listed' | 'measured';
}

/** Whether a finding is of adverse effects, by its outcome's name or by the sentence that it stands in. */
export function isAdverse({ evidence: { finding, polarity }, record, sentence }: Excerpt): boolean {
  if (!finding?.outcome) return false;
  const outcome = rangeOf(record.reading.passage, finding.outcome);
  if (cuesIn(record, outcome).includes('harm')) return true;
  const isSuggested =
    kindsIn(record, outcome).includes('sideEffect') ||
    cuesIn(record, record.reading.sentences[sentence]).includes('harm');
  return isSuggested && polarity !== 'positive';
}

/** A label needs the finding and the wording to agree on the harm, and a sentence with no second result to mix it up with. */
function labelled(record: MatchedRecord, index: number, named: readonly NamedHarm[]): Excerpt | undefined {
  const { passage, sentences } = record.reading;
  const { estimates, pairs, pValues } = sentences[index].statistics;
  const counts = [estimates.length, pairs.length, pValues.length];
  if (Math.max(...counts) !== 1 || named.length !== 1) return undefined;
  const matched = [...record.match.findings, ...record.match.others()].find(
    ({ sentence, direction, polarity, flipped, finding: { outcome } }) =>
      sentence === index &&
      direction === 'increased' &&
      polarity === 'negative' &&
      !flipped &&
      outcome &&
      overlaps(rangeOf(passage, outcome), named[0]),
  );
  const excerpt = matched && quoteFinding(record, matched);
  const against = excerpt?.evidence.against?.toLowerCase();
  return against && excerpt?.evidence.quote.toLowerCase().includes(against) ? excerpt : undefined;
}

function worthOf(record: Candidate, sentence: SentenceReading, named: readonly NamedHarm[]): number {
  const ofListing = cuesIn(record, sentence).includes('common') ? TELLS.listing : 1;
  const isSerious = named.some((harm) => kindsIn(record, harm).some((kind) => kind === 'event' || kind === 'death'));
  return (
    (TELLS.named + TELLS.eachMore * Math.min(named.length - 1, MOST_COUNTED)) *
    ofListing *
    (isSerious ? TELLS.serious : 1) *
    (rivalsIn(record, sentence).length > 0 ? TELLS.againstRival : 1) *
    (closenessIn(record.topics.intervention, titleOf(record.reading)) > 0 ? 1 : TELLS.untitled)
  );
}

/** The illnesses of a sentence that neither denies nor plays them down. */
const harmsAffirmedIn = (record: MatchedRecord, sentence: SentenceReading): NamedHarm[] =>
  cuesIn(record, sentence).some((cue) => ['blameless', 'down', 'benefit', 'doubt'].includes(cue))
    ? []
    : illnessesIn(record, sentence);

/** Whether a sentence reports adverse effects by name, though not so plainly as to lay them to the treatment. */
function listsHarms(record: MatchedRecord, sentence: SentenceReading): boolean {
  const cues = cuesIn(record, sentence);
  const isReport = cues.includes('harm') || (cues.includes('common') && cues.includes('symptom'));
  return isReport && harmsAffirmedIn(record, sentence).length > 0;
}

/** "Well tolerated" tells a reader nothing. A rate, or a comparison with the control, does. */
function measuresHarms(record: MatchedRecord, sentence: SentenceReading): boolean {
  const { figures, estimates } = sentence.statistics;
  const cues = cuesIn(record, sentence);
  return (
    cues.includes('harm') &&
    !cues.some((cue) => cue === 'benefit' || cue === 'condition' || cue === 'patients') &&
    sentence.role !== 'background' &&
    sentence.to - sentence.from <= LONGEST_RATE &&
    (figures.some(({ kind }) => kind === 'share') ||
      estimates.length > 0 ||
      controlsIn(record.reading.passage, sentence).length > 0)
  );
}

function kindOf(
  record: MatchedRecord,
  sentence: SentenceReading,
  named: readonly NamedHarm[],
): Harm['kind'] | undefined {
  if (warnsAgainst(record, sentence)) return 'warning';
  if (named.length > 0) return 'named';
  if (!isTrial(record.reading.study.design) && statesLink(record, sentence, harmsAffirmedIn(record, sentence)))
    return 'listed';
  if (!leadsTitle(record) || !isOfTreatment(record, sentence)) return undefined;
  if (listsHarms(record, sentence)) return 'listed';
  return measuresHarms(record, sentence) ? 'measured' : undefined;
}

/** A background sentence may be of any treatment, or only a suspicion. A narrative review has little else. */
function isAside(record: MatchedRecord, sentence: SentenceReading): boolean {
  const { passage, study } = record.reading;
  if (sentence.role !== 'background') return false;
  const isNamed = closenessIn(record.topics.intervention, sentence) > 0;
  if (study.design === 'review') return !isNamed && !cuesIn(record, sentence).includes('common');
  return !isNamed || study.design === 'case-report' || hasWord(passage, sentence, SUSPECTING);
}

/** What one study says of the treatment's harms: warnings, harms by name, and how often there were any. */
export function harmsIn(record: MatchedRecord): Harm[] {
  const { reading } = record;
  return reading.sentences.flatMap((sentence, index): Harm[] => {
    if (isAside(record, sentence) || !statesFact(reading, sentence)) return [];
    const laid = harmsLaidIn(record, sentence);
    const kind = kindOf(record, sentence, laid);
    if (!kind) return [];
    const named = kind === 'named' ? laid : [];
    const excerpt = labelled(record, index, named) ?? quoteSentence(record, index, 1);
    const worth = kind === 'named' ? worthOf(record, sentence, named) : TELLS[kind];
    return [{ ...excerpt, relevance: worth * standingOf(record), named, kind }];
  });
}

export const mostTellingFirst = <Quote extends Excerpt>(harms: readonly Quote[]): Quote[] =>
  harms.toSorted((a, b) => b.relevance - a.relevance);

/** Reviews of one drug repeat each other word for word. */
export const distinctQuotes = (excerpts: readonly Excerpt[]): Excerpt[] =>
  groupBy(excerpts, ({ evidence }) => evidence.quote).map(([first]) => first);

/** Among many studies, one will find more of some disease by chance. Its authors do not call it an adverse effect. */
function isLoneSurprise({ named, record, sentence }: Harm, all: readonly Harm[]): boolean {
  const elsewhere = all.flatMap((other) => (other.record === record ? [] : other.named.map(({ key }) => key)));
  return (
    named.length === 1 &&
    !elsewhere.includes(named[0].key) &&
    !kindsIn(record, named[0]).includes('sideEffect') &&
    !cuesIn(record, record.reading.sentences[sentence]).includes('harm')
  );
}

/** The few quotes for "Adverse effects" beside an answer on something else. Each names a harm that is not yet shown. */
export function adverseEffectsIn(records: readonly MatchedRecord[]): Excerpt['evidence'][] {
  const found = mostTellingFirst(records.flatMap(harmsIn)).filter(({ evidence }) => !evidence.background);
  const harms = records.length < MANY_STUDIES ? found : found.filter((harm) => !isLoneSurprise(harm, found));
  const seen = new Set<string>();
  const named = harms.filter(({ named, record }) => {
    const fresh = named.filter((harm) => !seen.has(harm.key) && closenessIn(record.topics.outcome, harm) === 0);
    for (const { key } of fresh) seen.add(key);
    return fresh.length > 0;
  });
  const shown = onePerStudy(named).slice(0, MOST_BESIDE_EFFECT.named);
  const general = harms.filter(({ named }) => named.length === 0);
  return evidenceOf(onePerStudy([...shown, ...general]).slice(0, Math.max(shown.length, MOST_BESIDE_EFFECT.inAll)));
}
