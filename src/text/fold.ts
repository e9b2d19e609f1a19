const GREEK: Record<string, string> = {
  α: 'alpha',
  β: 'beta',
  ß: 'beta', // typed for β far more often than it is German, in this literature
  γ: 'gamma',
  δ: 'delta',
  ε: 'epsilon',
  κ: 'kappa',
  λ: 'lambda',
  μ: 'u',
  ω: 'omega',
  χ: 'chi',
};

const PUNCTUATION: [RegExp, string][] = [
  [/[‐‑‒–—−]/g, '-'],
  [/[‘’′]/g, "'"],
  [/[“”]/g, '"'],
  [/[·∙⋅]/g, '.'],
  [/[≤⩽]/g, '<='],
  [/[≥⩾]/g, '>='],
];

/** Signs that were typed in ASCII. */
const SIGNS = new Map([
  ['+/-', '±'],
  ['+-', '±'],
  ['</=', '<='],
  ['>/=', '>='],
]);

const BRITISH: [RegExp, string][] = [
  [/ae(?=m|sth)/g, 'e'],
  [/(?<=p|gyn|f|c|^)ae(?=di|co|ca|ce|cu|sar|tio)/, 'e'],
  [/^oe(?=[ds])|(?<=ph|myx|o|i)oe(?=dem|soph|str)|(?<=rrh|pn|^f|^c)oe(?=a|ic|t[au]|li)/, 'e'],
  [/(?<=tum|col|behavi|fav|lab|hum|od|vap|neighb|flav|vig|rig)our/, 'or'],
  [/(?<=[a-z]{2}(?:[mlnrgdt]|as|iv))is(?=(?:e|ed|es|er|ers|ing|ation|ations)$)/, 'iz'],
  [/(?<=anal|paral|dial|catal)ys(?=(?:e|ed|ing)$)/, 'yz'],
  [/(?<=cent|fib|lit|met|tit)re(?=s?$)/, 'er'],
  [/sulph/, 'sulf'],
  [/(?<=program)me(?=s?$)/, ''],
];

/** Spelt with -ise on both sides of the Atlantic. */
const ALWAYS_ISE = /(?:promis|[pa]ris|premis|demis|expertis|advertis|treatis|paradis|denois)(?:e|ed|es|ing)$/;

const ANY_BRITISH = /ae|oe|our|[iy]s[eia]|res?$|sulph|mme/;

/** The form in which a token is matched: lower case, American spelling, Greek letters spelt out, plain punctuation. */
export function fold(token: string): string {
  let word = token.toLowerCase();
  if (/[^ -~]/.test(word)) {
    word = word.normalize('NFKD').replace(/\p{M}/gu, '');
    word = word.replace(/[α-ωß]/g, (letter) => GREEK[letter] ?? letter);
    for (const [pattern, plain] of PUNCTUATION) word = word.replace(pattern, plain);
  }
  if (ANY_BRITISH.test(word) && !ALWAYS_ISE.test(word)) {
    for (const [pattern, american] of BRITISH) word = word.replace(pattern, american);
  }
  return SIGNS.get(word) ?? word;
}

const IRREGULAR_PLURALS = new Map(
  Object.entries({
    women: 'woman',
    men: 'man',
    children: 'child',
    feet: 'foot',
    teeth: 'tooth',
    mice: 'mouse',
    analyses: 'analysis',
    diagnoses: 'diagnosis',
    metastases: 'metastasis',
    thromboses: 'thrombosis',
    stenoses: 'stenosis',
    psychoses: 'psychosis',
    prostheses: 'prosthesis',
    viruses: 'virus',
    fetuses: 'fetus',
    emboli: 'embolus',
    thrombi: 'thrombus',
    calculi: 'calculus',
    criteria: 'criterion',
    indices: 'index',
    calories: 'calorie',
  }),
);

const NOT_PLURAL =
  /(?:ss|us|is)$|^(?:diabetes|herpes|rabies|scabies|caries|series|species|aids|does|pancreas|whereas)$/;

/** A folded word without its plural ending. */
export function singular(word: string): string {
  const irregular = IRREGULAR_PLURALS.get(word);
  if (irregular) return irregular;
  if (word.length < 4 || !word.endsWith('s') || NOT_PLURAL.test(word)) return word;
  if (word.endsWith('ies') && word.length > 4) return `${word.slice(0, -3)}y`;
  return word.slice(0, /(?:ss|sh|x|(?<![^aeo]a|^a)ch)es$/.test(word) ? -2 : -1);
}
