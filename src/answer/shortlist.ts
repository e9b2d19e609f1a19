// A common condition has hundreds of records, and word statistics cannot tell its main treatments from its oddities.
// So more records are fetched than can be read, and their titles decide which are.
import type { Retrieval, Retrieved, TermGroup } from '../library/source.ts';
import type { Question } from '../question/question.ts';
import type { Knowledge } from '../reading/knowledge.ts';
import type { Strategy } from '../shapes/answer.ts';
import type { Document } from '../shapes/document.ts';
import { type Tokens, tokenize } from '../text/tokens.ts';
import { isWithin, type TermMatch } from '../vocabulary/vocabulary.ts';
import { classesAbove } from './fallbacks.ts';
import { harmsOfOrgan } from './harm-words.ts';
import { isRemedy, keyOf, standingAmong, varied } from './remedies.ts';
import type { Searchable } from './retrieve.ts';
import { titlePromise } from './treated.ts';
import { mayStateUsual } from './usual.ts';

/** This many records are fetched for each that is read. */
const POOL = 5;
/** A record's say halves at this place in the search's own order, which knows its design. */
const HALVING_RANK = 80;
/** What is left of a record's say for each one taken on the same treatment. */
const REPEAT = 0.7;
/** The places given to each search for studies of a drug's class. */
const OF_CLASS = 8;
/** A record is likelier to be quoted if it says what is usual, is of a large study, is of one drug alone, or lists harms. */
const LIFT = { usual: 3, large: 1.8, alone: 1.6, listing: 4 };
const LISTS_HARMS =
  /(?:common|frequent|includ)[^.]{0,80}(?:adverse|side.effect)|(?:adverse|side.effect)[^.]{0,80}(?:common|frequent|includ|such as|were \w+,)|incidence of [^.]{0,60}higher/i;
const OF_A_RISK = /\b(?:risks? (?:of|associated)|adverse|toxicity|side.effects)/i;
const THOUSANDS = /\b\d{1,3},?\d{3} (?:patients|participants|women|men|adults|children|subjects)/;
/** These bring records that say what is usual into the pool. They are not sent to an outside service. */
const USUAL_TERMS: TermGroup = {
  concepts: [],
  phrases: ['first-line', 'choice', 'mainstay', 'cornerstone'],
  shareable: [],
};

type Choice = (documents: readonly Document[], limit: number) => Document[];

const remediesAmong = (title: Tokens, named: readonly TermMatch[]): string[] =>
  named.filter((each) => isRemedy(title, each)).map(({ concept }) => keyOf(concept));

function ofMainTreatments(question: Question, { vocabulary }: Knowledge): Choice {
  return (documents, limit) => {
    const titles = documents.map(({ title }) => {
      const tokens = tokenize(title);
      const named = vocabulary.match(tokens);
      return { remedies: remediesAmong(tokens, named), promise: titlePromise(question, tokens, named, vocabulary) };
    });
    const standing = standingAmong(
      titles.map(({ remedies }) => remedies),
      vocabulary,
    );
    const weighed = titles.map(({ remedies: [first], promise }, rank) => {
      const document = documents[rank];
      const lift =
        (first ? Math.sqrt(standing(first)) : 1) *
        (mayStateUsual(document) ? LIFT.usual : 1) *
        (THOUSANDS.test(document.abstract) ? LIFT.large : 1);
      return { document, first, worth: (promise * lift) / (1 + rank / HALVING_RANK) };
    });
    return varied(weighed, limit, (a, b) => (a.first && a.first === b.first ? REPEAT : 1)).map(
      ({ document }) => document,
    );
  };
}

/** Records of the drug by itself, whose abstracts go on to name its adverse effects. */
function ofTheDrugsHarms({ frame }: Question, { vocabulary }: Knowledge): Choice {
  const asked = frame.intervention.flatMap(({ concept }) => concept?.id || []);
  const isAsked = (key: string): boolean => asked.some((id) => isWithin(key, id, vocabulary));
  return (documents, limit) => {
    const weighed = documents.map((document, rank) => {
      const tokens = tokenize(document.title);
      const remedies = remediesAmong(tokens, vocabulary.match(tokens));
      const lift =
        (remedies.every(isAsked) ? LIFT.alone : 1) *
        (LISTS_HARMS.test(document.abstract) || OF_A_RISK.test(document.title) ? LIFT.listing : 1);
      return { document, worth: lift / (1 + rank / HALVING_RANK) };
    });
    return weighed
      .sort((a, b) => b.worth - a.worth)
      .slice(0, limit)
      .map(({ document }) => document);
  };
}

/** A study of a drug's harm to the heart may never use the word "heart". */
function withOrganHarms(group: TermGroup): TermGroup {
  return { ...group, phrases: [...group.phrases, ...group.phrases.flatMap(harmsOfOrgan)] };
}

/** The source, searched in the way that suits a question on the best treatment or on harms. */
export function shortlisting(
  source: Searchable,
  question: Question,
  strategy: Strategy,
  knowledge: Knowledge,
): Searchable {
  const pooled = async (retrieval: Retrieval, choose: Choice): Promise<Retrieved> => {
    const found = await source.retrieve({ ...retrieval, limit: POOL * retrieval.limit });
    return { ...found, documents: choose(found.documents, retrieval.limit) };
  };
  let isClassSought = false;
  // A few studies of the drug's class in the same patients stand in if there are none of the drug.
  const withClass = async (retrieval: Retrieval): Promise<Retrieved> => {
    const found = await source.retrieve(retrieval);
    const classes = classesAbove(question.frame, knowledge.vocabulary);
    const drug = question.frame.intervention[0]?.concept?.id ?? '';
    const slots = retrieval.required.filter(({ concepts }) => concepts.length > 0);
    if (classes.length === 0 || slots.length < 2 || found.documents.length >= OF_CLASS) return found;
    // By its names, since its concept would find every other member too.
    const ofClass = {
      concepts: [],
      phrases: classes.flatMap(({ id }) => knowledge.vocabulary.synonyms(id)),
      shareable: classes.map(({ name }) => name),
    };
    const withPatients = (inTitle: boolean): Promise<Retrieved> =>
      source.retrieve({
        ...retrieval,
        required: slots.map((group) => (group.concepts.includes(drug) ? ofClass : { ...group, inTitle })),
        limit: OF_CLASS,
        uncounted: true,
      });
    const all = [found, await withPatients(true), await withPatients(false)];
    const sent = [...new Set(all.flatMap((each) => each.sent ?? []))].join('; ');
    return { ...found, documents: all.flatMap(({ documents }) => documents), sent: sent || undefined };
  };
  const retrieve = (retrieval: Retrieval): Promise<Retrieved> => {
    if (strategy === 'best-treatment')
      return pooled(
        { ...retrieval, preferred: [...retrieval.preferred, USUAL_TERMS] },
        ofMainTreatments(question, knowledge),
      );
    const { problem, population, comparator } = question.frame;
    // With nothing but a drug named, a title that says "safety" is a poor guide, and would fill every place.
    if (strategy === 'safety' && problem.length + population.length + comparator.length === 0) {
      const required = retrieval.required.map((group, index) => (index > 0 ? { ...group, inTitle: false } : group));
      return pooled({ ...retrieval, required }, ofTheDrugsHarms(question, knowledge));
    }
    if (strategy === 'safety' && !isClassSought) {
      isClassSought = true;
      return withClass(retrieval);
    }
    const isOfHarm = question.asks === 'safety' || question.asks === 'cause' || question.triage.type === 'harm';
    return source.retrieve(isOfHarm ? { ...retrieval, required: retrieval.required.map(withOrganHarms) } : retrieval);
  };
  return { summary: () => source.summary(), get: (id) => source.get(id), retrieve };
}
