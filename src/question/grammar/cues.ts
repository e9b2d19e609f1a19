import { PhraseTable } from '../../text/phrases.ts';
import { wordSet } from '../../text/words.ts';
import type { Claim } from '../question.ts';

/** What a cue says of the claim: a claim itself, nothing, or that the claim is turned round. */
export type Sense = Claim | 'plain' | 'inverse';
export type Cues = PhraseTable<Sense>;
type Phrases = Partial<Record<Sense, string>>;

export const cues = (phrases: Phrases | string): Cues =>
  new PhraseTable((typeof phrases === 'string' ? { plain: phrases } : phrases) as Record<Sense, string>);

const list = (phrases: string): string[] => phrases.split(',').map((phrase) => phrase.trim());

/** Every phrase of the first list before every phrase of the second. */
export const cross = (first: string, second: string): string =>
  list(first)
    .flatMap((head) => list(second).map((tail) => `${head} ${tail}`))
    .join(',');

const DOUBLING = wordSet('cut stop drop control spot get');

function inflect(verb: string, ending: 's' | 'ing' | 'ed'): string {
  if (ending !== 'ing' && /[^aeiou]y$/.test(verb)) return `${verb.slice(0, -1)}i${ending === 's' ? 'es' : 'ed'}`;
  if (ending === 's') return /(?:s|sh|ch|o)$/.test(verb) ? `${verb}es` : `${verb}s`;
  return (DOUBLING.has(verb) ? verb + verb.slice(-1) : verb.replace(/e$/, '')) + ending;
}

export const inflected = (verbs: string, ending: 's' | 'ing' | 'ed'): string =>
  list(verbs)
    .map((phrase) => phrase.replace(/^\w+/, (verb) => inflect(verb, ending)))
    .join(',');

const finite = (verbs: string): string => `${verbs},${inflected(verbs, 's')}`;

const mapPhrases = (phrases: Phrases, change: (list: string) => string): Phrases =>
  Object.fromEntries(Object.entries(phrases).map(([sense, text]) => [sense, change(text)]));

/** Verbs that take an outcome as their object. */
export const CHANGE_VERBS = {
  decreases: `reduce, lower, decrease, cut, cut down, cut down on, prevent, lessen, diminish, shorten, slow, slow down,
    delay, limit, minimize, suppress, inhibit, attenuate, relieve, alleviate, ease, avert, avoid, halve, curb, drop,
    bring down, protect against, protect from, guard against, ward off, stave off, stop, shrink, eliminate, blunt,
    mitigate, keep down, abolish, halt, stunt`,
  increases: `increase, raise, elevate, boost, prolong, lengthen, extend, promote, cause, induce, trigger, provoke,
    precipitate, produce, lead to, result in, contribute to, predispose to, double, augment, push up, drive up, add to,
    bring on, stimulate, achieve`,
  better: `improve, enhance, benefit, help, help with, aid, speed, speed up, hasten, accelerate, facilitate, preserve,
    restore, maintain, optimize, control, ameliorate, resolve, reverse, save`,
  worse: 'worsen, impair, aggravate, exacerbate, harm, hurt, damage, compromise, interfere with, hinder',
  differs: 'affect, influence, alter, change, modify, impact, impact on, modulate, determine',
  associated: 'predict, correlate with, relate to',
} satisfies Phrases;

/** What patients do, with the outcome that this is. */
export const LAY_OUTCOMES: Record<string, string> = {
  live: 'survival',
  lives: 'survival',
  survive: 'survival',
  die: 'death',
  quit: 'smoking cessation',
  'quit smoking': 'smoking cessation',
  'stop smoking': 'smoking cessation',
  sleep: 'sleep',
  walk: 'walking',
  heal: 'wound healing',
  recover: 'recovery',
  respond: 'response',
  relapse: 'recurrence',
  bleed: 'hemorrhage',
  vomit: 'vomiting',
  fall: 'accidental falls',
  ovulate: 'ovulation',
  conceive: 'pregnancy',
  'get pregnant': 'pregnancy',
  'lose weight': 'weight loss',
  'gain weight': 'weight gain',
  'get fat': 'obesity',
  drowsy: 'somnolence',
  sleepy: 'somnolence',
  sedating: 'somnolence',
  constipating: 'constipation',
  dizzy: 'dizziness',
  nauseous: 'nausea',
  constipated: 'constipation',
  tired: 'fatigue',
  cough: 'cough',
  hospital: 'hospitalization',
};

const DIAGNOSE = `diagnose, detect, rule out, rule in, exclude, identify, confirm, distinguish, differentiate, pick up,
  find, spot, screen for, test for, evaluate, assess, work up, workup, investigate`;
const TREAT = 'treat, manage, cure, deal with, handle, get rid of';
export const ATTEND = `${TREAT}, ${DIAGNOSE}`;

const USE = `use, give, prescribe, take, start, recommend, offer, order, try, administer, continue, choose, pick,
  receive, get, be using, be giving, be taking`;
const GOOD = `effective, efficacious, useful, helpful, beneficial, good, worthwhile, successful`;
const OFTEN = 'common, frequent, likely, often, frequently, prevalent, probable, severe';
const SAME = 'the same, similar, equal, equivalent, comparable, identical, unchanged, noninferior, non-inferior';
const BE = "is, are, was, were, isn't, aren't";
const DO = `do, does, did, can, could, will, would, may, might, should, must, has, have, don't, doesn't, won't, wouldn't,
  shouldn't`;
const ASKS_DEGREE = 'how, how much, how well, how far, by how much, to what extent, to what degree, in what way';

/** The word classes that the rules are written in. */
export const CUES = {
  BE: cues(`${BE}, would be`),
  ASK: cues(`${BE}, ${DO}, ${cross(ASKS_DEGREE, `${BE}, ${DO}`)}`),
  WHAT: cues(`what, which, ${cross('what, which', `${BE}, would be, about`)}, whats, what's, any, is there, are there`),
  WHICH: cues('what, which, which one, which of them, which of these, which of the two, who'),
  WE: cues('i, we, you, one, clinicians, doctors, physicians, gps'),
  VERB: cues(mapPhrases(CHANGE_VERBS, finite)),
  VERBING: cues(mapPhrases(CHANGE_VERBS, (verbs) => inflected(verbs, 'ing'))),
  VERBED: cues(mapPhrases(CHANGE_VERBS, (verbs) => inflected(verbs, 'ed'))),
  /** Verbs whose subject is the outcome. */
  MOVE: cues({
    decreases: finite('fall, drop, decline, decrease, go down, come down, shorten'),
    increases: finite('rise, increase, go up, climb'),
    better: finite('improve, get better, resolve'),
    worse: finite('worsen, get worse, deteriorate'),
    differs: finite('differ, change, vary, compare'),
  }),
  /** Verbs that leave the direction to the word after them. */
  YIELD: cues(`${finite(`cause, lead to, result in, produce, give, provide, offer, yield, achieve, mean, carry, confer,
    bring, show, get, experience, suffer, develop, need, require, report, face, translate into, come with`)}, have, has,
    associated with, linked to, linked with, related to, tied to, followed by`),
  DEGREE: cues({ plain: 'more, more often, faster, further', inverse: 'less, fewer, less often' }),
  UNDERGO: cues(
    'have, get, develop, experience, suffer, suffer from, be, achieve, reach, go into, stay in, end up with',
  ),
  BEFALL: cues(
    'have, get, develop, experience, suffer, suffer from, commit, die of, die from, go on to develop, end up with',
  ),
  MISHAP: cues('rupture, recurrence, relapse, progression, bleeding, perforation, malignancy'),
  PROGNOSTIC: cues(`${cross('prognostic', 'sign, factor, marker, indicator')}, bad sign`),
  HEAL: cues('heal'),
  SHARE: cues(`how many, ${cross('what', 'proportion of, percentage of, percent of, fraction of, share of')}`),
  SURVIVAL: cues(
    `survival, mortality, case fatality, ${cross('survival, mortality, death, case fatality', 'rate, rates')},
    ${cross('1-year, one-year, 5-year, five-year, 10-year, ten-year, long-term', 'survival, survival rate, mortality')}`,
  ),
  FARE: cues(Object.keys(LAY_OUTCOMES).join(',')),
  /** How much of an outcome there is. */
  MORE: cues({
    increases: `more, higher, greater, larger, bigger, longer, commoner, likelier, increased, raised, elevated,
      prolonged, excess, extra, up, increase in, rise in, ${cross('more', OFTEN)}`,
    decreases: `less, fewer, lower, smaller, shorter, rarer, milder, decreased, reduced, lowered, down,
      ${cross('less', OFTEN)}, ${cross('reduction, reductions, decrease, drop, fall', 'in, of')},
      ${cross('greater, larger, bigger, more', 'reduction in, reductions in, decrease in, drop in, fall in')}`,
    better: `better, improved, superior, faster, quicker, sooner, improvement in,
      ${cross('greater, larger, bigger, more', 'improvement in, improvements in')}`,
    worse: 'worse, poorer, inferior, slower',
    same: `${SAME}, as much, as many, as high, as low, as good, ${cross('as, equally, no more, no less', OFTEN)},
      ${cross('no', 'higher, lower, worse, better, different, more, greater')}`,
    differs: 'different',
  }),
  /** How a treatment stands to another. */
  BETTER: cues({
    better: `better, superior, preferable, preferred, best, ${cross('more, most', GOOD)}`,
    worse: `worse, inferior, ${cross('less', GOOD)}`,
    same: `${SAME}, not inferior, no worse, no better, as well, equally well, interchangeable,
      ${cross('as, equally, at least as, similarly, no more, no less', GOOD)}`,
    differs: 'different',
  }),
  GOOD: cues({
    better: `${GOOD}, worth it, worth anything, any use, of use, of value, of benefit, of any use, of any benefit,
      of any value, indicated, recommended, justified, appropriate, warranted, adequate, advantageous, reasonable,
      protective, ${cross(GOOD, 'and safe')}, ${cross('safe and', GOOD)}`,
    worse: 'harmful, bad, detrimental',
    necessary: 'necessary, needed, required, mandatory, essential',
  }),
  WORK: cues({
    better: `${finite('work, help, matter, make a difference, make any difference')}, do any good,
    have a role, have any role, play a role, have a place, have any benefit, have benefit`,
  }),
  BEAT: cues({
    better: `${finite('beat, outperform, outdo')}, ${cross('have an, have the, have any', 'edge over, advantage over')}`,
    same: finite('match, equal, replace, substitute for'),
  }),
  LIKELY: cues({
    plain: 'more likely, likelier, more prone, more apt',
    inverse: 'less likely, less prone',
    same: 'as likely, equally likely, no more likely',
  }),
  EFFECT: cues({
    differs: `effect, effects, impact, influence, difference, differences, change, bearing`,
    better:
      'benefit, benefits, advantage, advantages, risks and benefits, benefits and risks, benefits and harms, efficacy, effectiveness, value, role, evidence',
  }),
  LINKED: cues({
    associated: `${cross('associated, linked, correlated, related, connected', 'with, to')}, predictor of, predictive of, warning sign for, warning sign of`,
    increases: `risk factor for, cause of, responsible for, to blame for, trigger for`,
  }),
  LINK: cues({ associated: 'association, link, relation, relationship, correlation, connection' }),
  CAUSED: cues({ increases: `caused by, due to, ${cross('side effect, adverse effect, complication', 'of, with')}` }),
  SAFE: cues({
    safe: 'safe, safer, safest, as safe, okay, ok, all right, alright, tolerated, well tolerated, better tolerated',
    worse: 'unsafe, less safe, dangerous, risky, riskier, toxic, teratogenic, contraindicated, more dangerous',
  }),
  HARMS: cues(`${cross('side, side-, adverse, unwanted, harmful', 'effects, effect, events, reactions')}, harms, risks,
    dangers, safety, toxicity, toxicities, tolerability, safety profile, downsides`),
  USE: cues(USE),
  USED: cues(`used, given, prescribed, taken, started, offered, recommended, administered, considered, continued, done,
    performed, ordered, treated with, started on, put on, on`),
  TREAT: cues(TREAT),
  DIAGNOSE: cues({ accurate: finite(DIAGNOSE) }),
  DETECTING: cues(
    `${cross('for, in, at', inflected(DIAGNOSE, 'ing'))}, ${cross('to', DIAGNOSE)}, diagnosis, detection`,
  ),
  BEST: cues(`best, most effective, effective, good, optimal, optimum, preferred, recommended, appropriate, proper, right,
    ideal, standard, current, latest, new, usual, initial, first line, first-line, second-line, most useful, some`),
  TREATMENT:
    cues(`${finite(`treatment, therapy, drug, medication, medicine, remedy, option, agent, intervention, choice,
    management, strategy, approach, way, method, alternative, treatment option, drug treatment`)}, treatment options,
    ${cross('treatment, drug, therapy, agent', 'of choice')}`),
  ACCURATE: cues({
    accurate: `accurate, reliable, sensitive, specific, valid, sensitive and specific, more accurate,
    more sensitive, more specific, accurate enough`,
  }),
  ACCURACY: cues(`accuracy, diagnostic accuracy, sensitivity, specificity, sensitivity and specificity, reliability,
    diagnostic value, diagnostic performance, likelihood ratio, likelihood ratios, yield, false positive rate,
    false negative rate, predictive value, positive predictive value, negative predictive value`),
  TEST: cues(`test, tests, diagnostic test, diagnostic tests, investigation, investigations, imaging, imaging test,
    diagnostic approach, workup, work-up, work up, evaluation, screening test, diagnosis, test of choice`),
  WHY: cues(`cause, causes, etiology, risk factor, risk factors, differential diagnosis, differential, reasons,
    ${cross('possible, common, main, commonest, most common, usual', 'cause, causes')}`),
} satisfies Record<string, Cues>;

/** Words that may stand before any cue and change nothing. */
export const FILLERS = cues(`a, an, the, any, not, be, been, really, actually, truly, significantly, substantially,
  meaningfully, markedly, also, still, further, ever, always, even, just, much, about, generally, usually, routinely,
  safely, effectively, adversely, reliably, accurately, independently, likely to, able to, help, help to, helps, tend to, seem to,
  appear to, going to, ${cross('shown, known, proven, proved, thought, expected, used', 'to')}, considered, known`);

/** What comes before the question proper. */
export const LEAD_INS =
  cues(`so, and, but, also, specifically, more generally, in general, basically, anyway, please, question, quick question, tell me, can you tell me, i wonder,
  i wondered, i was wondering, i want to know, i would like to know, do you know, do we know, is it true, is it known,
  the question is, the question was, my question is, if so, that, if, whether, whether or not,
  ${cross(cross('if, when', 'i, we, you'), 'use, give, start, prescribe, choose')},
  ${cross(
    `is there, is there any, is there good, any, any good, what is the, what's the, how good is the, how strong is the,
    are there, are there any,`,
    'evidence that, evidence on whether, data that, proof that, trials showing, studies showing',
  )}, ${cross('do studies, do trials, does the evidence, does evidence, does research', 'show, suggest')}`);

export const AUXILIARIES = wordSet(`${BE} ${DO}`.replace(/,|'t/g, ''));
export const QUESTION_WORDS = wordSet('what whats which how when why who where');
export const RELATIVES = wordSet('who that which whose');
