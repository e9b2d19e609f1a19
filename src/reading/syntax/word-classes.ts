/** Groups of Penn Treebank tags. Proper nouns are tagged as nouns: a drug's capital letter says nothing of grammar. */

export const isNoun = (tag: string): boolean => tag === 'NN' || tag === 'NNS';

export const isAdjective = (tag: string): boolean => tag === 'JJ' || tag === 'JJR' || tag === 'JJS';

export const isParticiple = (tag: string): boolean => tag === 'VBN' || tag === 'VBG';

/** A verb that can carry a clause. */
export const isFiniteVerb = (tag: string): boolean => tag === 'VBD' || tag === 'VBZ' || tag === 'VBP' || tag === 'MD';
