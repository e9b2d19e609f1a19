import { type ArmName, addWords, isControl } from '../reading/findings/arm-names.ts';
import { tokenize } from '../text/tokens.ts';

/** Whether an arm is a control that leaves the treatment out, and not another treatment. */
export function isInactive(arm: string): boolean {
  const tokens = tokenize(arm);
  const name: ArmName = { keys: new Map() };
  addWords(name, tokens, { from: 0, to: tokens.count });
  return isControl(name);
}
