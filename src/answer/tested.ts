// The treatments that a stretch of a study names, and those that its conclusion is about.
import type { ConceptRange, SlotRange } from '../reading/layers.ts';
import { isNoun } from '../reading/syntax/word-classes.ts';
import { PhraseTable } from '../text/phrases.ts';
import { hasWord, overlaps, spanOf, type TokenRange, type Tokens, tokenize } from '../text/tokens.ts';
import { wordSet } from '../text/words.ts';
import { isInactive } from './arms.ts';
import { groupBy } from './outcomes.ts';
import { isRemedy, keyOf, saysRemedy, TYPES } from './remedies.ts';
import { isBackground } from './subject.ts';
import { shareOfStems, stemsOf } from './topic.ts';
import type { TreatedRecord } from './treated.ts';

const LEAD_INS = new PhraseTable({
  leadIn:
    'compared with, compared to, when compared, in comparison, relative to, unlike, in patients, among, for patients',
});
const COMPARING = wordSet('than superior inferior versus vs compared comparable equivalent');
/** What follows these is not what was tested. */
const SETTING = wordSet('undergoing containing');
const CULPRIT = wordSet('induced associated related resistance resistant refractory naive abuse');

export interface Tested extends TokenRange {
  key: string;
  name: string;
  isDrug: boolean;
}

export const isTreatment = ({ slot }: SlotRange): boolean => slot === 'intervention' || slot === 'comparator';

/** An enzyme or an antigen that a study measures. */
const isMarker = ({ group, concept }: ConceptRange): boolean =>
  group === 'protein' && !concept.types.includes(TYPES.drug);

/** "NSAID-induced" and "metronidazole resistance" name no treatment. */
const isCulprit = ({ words }: Tokens, { to }: TokenRange): boolean =>
  CULPRIT.has(words[words[to] === '-' ? to + 1 : to]);

/** The treatments that a stretch names, in its order. */
export function remediesIn({ reading, touchesCondition }: TreatedRecord, range: TokenRange): Tested[] {
  const { passage, concepts } = reading;
  const remedies = concepts
    .filter(
      (named) =>
        overlaps(named, range) &&
        isRemedy(passage, named) &&
        !isMarker(named) &&
        !SETTING.has(passage.words[named.from - 1]) &&
        !touchesCondition(named) &&
        !isCulprit(passage, named),
    )
    .map((named) => ({
      from: named.from,
      to: named.to,
      key: keyOf(named.concept),
      name: spanOf(passage, named).text,
      isDrug: named.concept.group === 'chemical' && named.group !== 'substance',
    }));
  return groupBy(remedies, ({ key }) => key).map(([first]) => first);
}

/** A treatment of the title that the vocabulary lacks, if the sentence has its words or its initials. */
export function untabledIn({ reading, touchesCondition }: TreatedRecord, sentence: TokenRange): Tested[] {
  const said = [sentence, ...reading.discourse.aliases.slice(sentence.from, sentence.to).flatMap((long) => long ?? [])];
  return reading.sentences[0].slots
    .filter((range) => isTreatment(range) && isNoun(reading.syntax.tags[range.to - 1]) && !touchesCondition(range))
    .map(({ from, to }) => ({ from, to, name: spanOf(reading.passage, { from, to }).text.split(' with ')[0] }))
    .filter(({ name }) => !isInactive(name) && saysRemedy(tokenize(name)) && stemsOf(name).length > 1)
    .filter(({ name }) => said.some((range) => shareOfStems(stemsOf(name), reading, range) === 1))
    .map((named) => ({ ...named, key: stemsOf(named.name).join(' '), isDrug: false }))
    .slice(0, 1);
}

/** "Compared with aspirin, warfarin..." is about warfarin. */
function mainClauseOf({ reading: { passage } }: TreatedRecord, { from, to }: TokenRange): TokenRange {
  const comma = passage.words.indexOf(',', from);
  return { from: LEAD_INS.at(passage, from) && comma > 0 && comma < to ? comma : from, to };
}

/** "Pain after surgery" is not treated by surgery. */
const isOccasion = ({ words }: Tokens, { from }: TokenRange): boolean =>
  words.slice(Math.max(0, from - 2), from).some((word) => word === 'after' || word === 'following');

function beforeComparison({ words }: Tokens, { from, to }: TokenRange): TokenRange {
  const at = words.slice(from, to).findIndex((word) => COMPARING.has(word));
  return { from, to: at < 0 ? to : from + at };
}

/** What a conclusion is about, its subject first: the treatments that it shares with the title, by the title's plainer names. */
export function testedIn(record: TreatedRecord, conclusion: TokenRange): Tested[] {
  const { reading, title, vocabulary } = record;
  const titled = remediesIn(record, title).filter(
    (remedy) => !isBackground(remedy, reading) && !isOccasion(reading.passage, remedy),
  );
  const clause = mainClauseOf(record, conclusion);
  const concluded = remediesIn(record, clause).filter(
    (remedy) => remedy.isDrug || !isOccasion(reading.passage, remedy),
  );
  const both = concluded.flatMap((remedy) => {
    const isKin = titled.some(
      ({ key }) => vocabulary.ancestors(remedy.key).has(key) || vocabulary.ancestors(key).has(remedy.key),
    );
    return titled.find(({ key }) => key === remedy.key) ?? (isKin ? remedy : []);
  });
  const [first] = concluded;
  const lead = { from: clause.from, to: first?.from ?? clause.to };
  // In "ADA+MTX was superior to methotrexate", the one name that is known is the loser's.
  const isSubject = both[0]?.key === first?.key && !hasWord(reading.passage, lead, COMPARING);
  // Beside a drug, an operation is its setting.
  const tabled = isSubject ? both.filter(({ isDrug }) => isDrug || !both[0].isDrug) : [];
  const untabled = untabledIn(record, tabled.length > 0 ? lead : beforeComparison(reading.passage, clause));
  return untabled.length > 0 ? untabled : tabled;
}
