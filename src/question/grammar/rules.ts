import type { Asks, Claim } from '../question.ts';
import { Pattern } from './pattern.ts';

export interface Rule {
  pattern: Pattern;
  /** Absent where the wording leaves it to the triage. */
  asks?: Asks;
  /** Where no cue says otherwise. */
  claim?: Claim;
  /** It offers the answers to choose from, so yes or no will not do. */
  isOpen?: boolean;
  /** "A or B" sets one against the other. */
  isChoice?: boolean;
  /** Its phrases are fenced by cues, so prepositions inside them belong to them. */
  isFenced?: boolean;
  /** A bare phrase, with no verb. */
  isFragment?: boolean;
}

const rules = (traits: Omit<Rule, 'pattern'>, ...patterns: string[]): Rule[] =>
  patterns.map((source) => ({ ...traits, pattern: new Pattern(source) }));

const COMPARING = '(when comparing, comparing, when we compare, if we compare, when you compare)';
const AGAINST = '(to, with, and, against, vs, vs., versus)';
const THAN = '(than, to, as, from, over, compared with, compared to, vs, versus)';

/** The cheapest match wins, and of two as cheap the earlier. */
export const RULES: readonly Rule[] = [
  ...rules(
    { asks: 'effect', isOpen: true, isFenced: true },
    `ASK {O} MORE MORE? or MORE ${COMPARING} {A} (to) {B}`,
    `ASK {O} MORE MORE? or MORE ${COMPARING} {A} ${AGAINST} {B}`,
  ),
  ...rules({ asks: 'effect', isFenced: true }, `ASK {O} MORE ${COMPARING} {A} ${AGAINST} {B}`),
  ...rules(
    { asks: 'effect', isOpen: true, isChoice: true },
    'ASK? {O} MORE MORE? or MORE {R}',
    'ASK {A} VERB VERB? or VERB {O}',
    'ASK {S} BETTER BETTER? or BETTER {R}',
    'WHICH ASK? YIELD MORE {O}',
    'WHICH BE? (works, work)? BETTER {R}?',
    'WHICH BE LIKELY to VERB {O}',
    `(compare, comparing, comparison of, comparison between) {A} ${AGAINST} {B}`,
    'how ASK {S} (compare, stack up, fare, perform, measure up) (with, to, against, vs, versus) {B}',
    'how ASK {A} and {B} (compare, differ) {R}?',
    'what (happens to, happened to) {O}',
  ),
  ...rules(
    { asks: 'effect', isChoice: true },
    'ASK? {A} YIELD MORE {O}',
    'ASK? {S} (work, works, perform, do, fare)? BETTER TREATMENT? {R}?',
    `ASK? {S} (work, works, perform, do, fare)? BETTER TREATMENT? ${THAN} {B}`,
    '(is it, would it be)? BETTER to USE? {A}',
    '(is there, are there, will there be, would there be)? MORE {O}',
    'ASK WE (see, get, expect) MORE {O}',
  ),
  ...rules({ asks: 'effect', claim: 'better' }, 'ASK {A} (help, help with, benefit) {D}'),
  ...rules(
    { asks: 'effect' },
    'ASK? {A} VERB DEGREE? {O}',
    'ASK (treating, treatment of, managing, screening for) {D} with {A} VERB {O}',
    'ASK {A} (put, place, leave) {P} at MORE {O}',
    '(do, does, can, will, would) {A} {V} {O}',
    'ASK {A} at MORE {O}',
    'ASK {A} (protect, prevent, keep, stop, spare) {P} (from, against) {O}',
    'ASK (switching, changing, switch, converting) from {B} to {A} VERB {O}',
    'ASK {P} {O:FARE} MORE {R}',
    'ASK MORE {P} {O:FARE} {R}',
    'ASK MORE {P} YIELD {O}',
    'ASK {A} (make, keep, bring, get, push, drive) {O} MORE {R}?',
    'ASK? {A} LIKELY to VERB {O}',
    'ASK? {A} LIKELY (than, as) {B} to VERB {O}',
    'BE? {O} (seen, achieved, reached, reported, needed)? MORE (problem, issue, concern)? {R}?',
    'ASK {O} (be, occur, happen, come, last, stay) MORE {R}?',
    'BE? {O} MORE (than, as, from, compared with, compared to, vs, versus) {B}',
    'ASK? {O} (better, more)? VERBED (more)? (by, with, through, using, on) {A}',
    'ASK {O} MOVE DEGREE? {R}',
    'ASK {O} MOVE between {A} and {B}',
    'ASK {O} MORE between {A} and {B}',
    'ASK {A} and {B} (differ, different, similar, equivalent, comparable, equally effective) (in, on, for) {O}',
    'ASK? {A} BEAT {B}',
    'ASK? {A} WORK {R}?',
    'ASK? {A} (good, effective, reasonable, safe, viable, acceptable)? (alternative to, substitute for) {B}',
    'ASK? {A} GOOD TREATMENT? {R}?',
    'GOOD TREATMENT? {R}?',
    '(new)? LINKED {O}',
    'how GOOD BE {A}',
    'what ASK {A} do (to, for) {O}',
    'WHAT? EFFECT (of, from) {A} (on, upon) {O}',
    'WHAT? EFFECT (of, for, to, from, with) {A}',
    'what EFFECT ASK {A} (have, make) (on, to, in) {O}',
    'ASK {A} (have, make, offer, confer, provide, show) EFFECT (on, to, in, for) {O}',
    'ASK {A} (have, offer, confer, provide, show) EFFECT {R}',
    'WHAT? EFFECT (in, on) {O}',
    'WHAT? EFFECT (in) {O} between {A} and {B}',
    '(is there, any) {O} EFFECT between {A} and {B}',
    '(is there, any) {O} EFFECT (with, of, from, for) {A}',
    'WHAT? EFFECT between {A} and {B}',
    'ASK? {A} LINKED {O}',
    'WHAT? LINK (between, of) {A} (and, with) {O}',
    'ASK {O} (common, frequent)? CAUSED {A}',
  ),
  ...rules(
    { asks: 'effect', claim: 'increases' },
    'ASK {A} (help, let, make, get) {P} (to)? {O:FARE} (longer, better, more)? {R}?',
    'ASK {A} (put, place, leave) {P} (at risk of, at risk for) {O}',
    'ASK {A} (at risk of, at risk for) {O}',
    'ASK {A} make (you, him, her, them, me) {O:FARE} {R}?',
    'BE {A} {O:FARE} {R}?',
    'ASK {A} keep {P} in {O}',
    'ASK {A} LIKELY to UNDERGO? {O}',
    'ASK {A} LIKELY (than, as) {B} to UNDERGO? {O}',
  ),
  ...rules(
    { asks: 'effect', claim: 'decreases' },
    'ASK {A} keep (you, him, her, them, me) (out of, out of the) {O:FARE} {R}?',
    'ASK {A} keep {P} (out of, out of the) {O:FARE} {R}?',
  ),
  ...rules(
    { asks: 'effect', claim: 'better' },
    'ASK {A} (treat, cure, heal, clear) DEGREE? {D}',
    'ASK {P} benefit from {A}',
    'ASK {A} do (anything, much, more) (for, to) {O}',
  ),
  ...rules(
    { claim: 'better', isChoice: true },
    '(when)? (should, do, would, can, could) WE USE {A}',
    '(when)? (should, can) {A} be USED {R}?',
    'should {P} USE {A}',
    'should {P} be USED {A}',
    '(when)? should {X} be (treated with) {A}',
    '(should, do, can) WE TREAT {D} with {A}',
  ),
  ...rules({ asks: 'effect', claim: 'necessary' }, '(do, does) {P} (need, require) {A}'),
  ...rules(
    { asks: 'safety' },
    'ASK? {A} SAFE TREATMENT? (to use, to take, to give, for use)? {R}?',
    `ASK? {A} SAFE ${THAN} {B}`,
    'SAFE {R}?',
    'how SAFE BE {A}',
    'how SAFE (is it to) USE? {A}',
    '(is it)? SAFE to USE? {A}',
    '(is it)? SAFE for {P} to USE? {A}',
    'WHAT? (common, main, serious, possible, long-term, long term)? HARMS (of, with, from, to, associated with) {A}',
    'what HARMS ASK {A} (have, cause, carry) {R}?',
    'ASK {A} (have, carry) HARMS {R}?',
    '{A} HARMS {R}?',
  ),
  ...rules({ asks: 'safety', isChoice: true, isOpen: true }, 'WHICH BE? SAFE {R}?'),
  ...rules(
    { asks: 'accuracy' },
    'how ACCURATE BE {A}',
    'how (good, useful) BE {A} (for, in, at) {D} (screening)',
    'ASK? {A} ACCURATE TEST? {R}?',
    'ASK {A} GOOD TEST {R}?',
    'ASK {A} DIAGNOSE {D}',
    'WHAT? ACCURACY of {A}',
    'WHAT? BEST? TEST (for, of, to, in) DIAGNOSE? {D}',
    'WHAT? BEST? (way, approach, method) to DIAGNOSE {D}',
    'WHICH TEST BE BEST {R}',
    '{X} (diagnosis, workup, work-up)',
    'how ASK? WE? (best)? (to)? DIAGNOSE {D}',
    'how ASK {D} (best)? (diagnosed, evaluated, investigated) {R}?',
  ),
  ...rules(
    { asks: 'prognosis' },
    'WHICH (factor, factors, features, findings)? (best)? (predict, predicts) {O}',
    'WHAT (main, best, strongest)? (predictor, predictors) of {O}',
  ),
  ...rules(
    { asks: 'cause' },
    'WHICH TREATMENT? ASK? (cause, causes, causing) {D}',
    'WHAT? WHY (of, for) {D}',
    '{X} WHY',
    'WHICH (factor, factors)? (increase, increases, raise, raises) (risk of, the risk of, the risk for) {D}',
    'WHICH (patients, people)? BE (most)? at (high, higher, highest, increased, greatest)? risk (of, for) {D}',
    'WHICH (factor, factors)? (predispose to, predisposes to, are associated with, are linked to) {D}',
  ),
  ...rules(
    { asks: 'best-treatment' },
    'WHAT? BEST? BEST? TREATMENT (for, of, in, to) {D}',
    'WHAT? BEST? TREATMENT to (help, get) {P} (to)? {O:FARE} {R}?',
    'how ASK? WE? (best)? (to)? (help, get) {P} (to)? {O:FARE} {R}?',
    'WHAT? BEST? TREATMENT to TREAT {D}',
    'WHAT? BEST? TREATMENT to VERB {O}',
    'what ASK? WE? (be)? (do, done, use, used, give, given, works, work, helps) (best)? to VERB {O}',
    'what (helps, works, helps with, works for) {D}',
    'how ASK {O} (best)? (prevented, avoided) {R}?',
    'WHAT? BEST? TREATMENT (for, of) VERBING {O}',
    'WHICH TREATMENT? (is, are, work, works, help, helps) BEST? {R}',
    'WHICH TREATMENT? (best)? ASK? VERB {O}',
    'WHICH {A} (is, are, work, works) BEST {R}?',
    'WHAT BEST {A}',
    'how ASK? WE? (best)? (to)? TREAT {D}',
    'how ASK? WE? (best)? (to)? (prevent, reduce) {O}',
    'how ASK {D} (best)? (treated, managed) {R}?',
    '{X} (treatment, treatments, management, therapy, treatment options) {R}?',
    'WHAT? BEST? TREATMENT {R}',
    'what ASK? WE? (to)? do (for, with, about) {D}',
  ),
  ...rules(
    { asks: 'frequency' },
    'how (common, frequent, prevalent, rare, likely) BE {O}',
    'how (often, frequently) ASK {A} (cause, lead to) {O}',
    'how (often, frequently) ASK {O} (occur, happen, develop) {R}?',
    'WHAT? (incidence, prevalence, frequency, incidence and prevalence, risk, chance, chances, likelihood) of {O}',
  ),
  ...rules(
    { asks: 'prognosis' },
    'WHAT? (long-term, long term, usual)? (prognosis, outlook, natural history, course, life expectancy) (of, for, in, after, with) {D}',
    '{X} (prognosis, outlook)',
    'WHAT (long-term, long term, usual)? (outcome, outcomes, prognostic factors) (of, for, in, after) {D}',
    'how (often, frequently) ASK {D} (recur, relapse, come back, resolve) {R}?',
    'how likely BE {D} to (recur, relapse, come back, resolve) {R}?',
    'how long ASK {D} (last, persist) {R}?',
  ),
  ...rules({}, 'WHAT? BEST? (dose, doses, dosage, dosing, indications, contraindications) (of, for, to) {A}'),
  ...rules({ asks: 'definition' }, '(define, definition of, meaning of) {T}', 'what does {T} stand for'),
  ...rules({ isFragment: true, isChoice: true }, '{T}', '{R}'),
];
