/** A word list written as text, split at white space. */
export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

export const STOP_WORDS = wordSet(`
  a about after all also am among an and any are as at be because been before being between both but by can could
  did do does during each either for from had has have having he her him his how i if in into is it its may me might
  must my neither no nor not of on only onto or our per shall she should so some such than that the their them then
  there these they this those through to upon us versus via vs was we were what when where whereas whether which while
  who whom whose why will with within would you your
`);
