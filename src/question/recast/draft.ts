import type { Frame, Mention, Slot, Span } from '../../shapes/analysis.ts';
import type { TokenRange } from '../../text/tokens.ts';
import { DRUG_TYPE } from '../../vocabulary/semantic-types.ts';
import type { Vocabulary } from '../../vocabulary/vocabulary.ts';
import type { Agent } from '../agents.ts';
import { isVague } from '../mention.ts';
import type { Question } from '../question.ts';
import type { Wording } from '../wording.ts';

export type Reading = Pick<Question, 'frame' | 'asks' | 'isYesNo' | 'claim'>;

export interface Draft extends Reading {
  wording: Wording;
  vocabulary: Vocabulary;
  /** What the intervention and the comparator hold. */
  agents: Agent[];
}

/** Gives what must change, if the question is of its kind. */
export type Recast = (draft: Draft) => Partial<Reading> | undefined;

export const moved = (frame: Frame, from: Slot, to: Slot): Frame => ({ ...frame, [to]: frame[from], [from]: [] });

export const without = (mentions: Mention[], taken: readonly Mention[]): Mention[] =>
  mentions.filter((mention) => !taken.includes(mention));

export const drugsIn = (wording: Wording): TokenRange[] =>
  wording.concepts.filter((named) => named.concept.types.includes(DRUG_TYPE) && !isVague(wording, named));

export const spanAt = ({ 0: text, index }: RegExpExecArray): Span => ({ text, start: index, end: index + text.length });
