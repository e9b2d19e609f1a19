import type { Recipe } from '../recipe.ts';
import { aptness } from './aptness.ts';
import { concepts } from './concepts.ts';
import { figurePairs } from './figure-pairs.ts';
import { difference, direction, relevance } from './findings.ts';
import { importance } from './importance.ts';
import { partsOfSpeech } from './parts-of-speech.ts';
import { sentencePolarity } from './polarity.ts';
import { questionFrame } from './question-frame.ts';
import { questionClaim, questionKind } from './question-kind.ts';
import { outcomeDetection, sentenceRoles } from './roles.ts';
import { sampleSize } from './sample-size.ts';
import { slotAgreement, slotWords } from './slots.ts';
import { stance } from './stance.ts';
import { triageFlat, triageLadder, triageType } from './triage.ts';
import { wordGroups } from './word-groups.ts';
import { words } from './words.ts';

/** In the order of training: a model may take the output of those before it as features. */
export const RECIPES: Recipe[] = [
  // Concepts
  wordGroups,
  concepts,
  // Syntax, slots and relations
  partsOfSpeech,
  slotWords,
  slotAgreement,
  // Roles and numbers
  sentenceRoles,
  outcomeDetection,
  sampleSize,
  figurePairs,
  // Findings
  difference,
  direction,
  relevance,
  // Polarity
  sentencePolarity,
  // Questions
  words,
  triageLadder,
  triageFlat,
  triageType,
  questionKind,
  questionFrame,
  questionClaim,
  // Answers
  aptness,
  importance,
  stance,
];
