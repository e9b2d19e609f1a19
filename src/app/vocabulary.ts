import { UsageError } from '../shapes/errors.ts';
import type { Progress } from '../shapes/library.ts';
import type { ConceptDescription, InstalledVocabulary, TermLookup } from '../shapes/vocabulary.ts';
import type { Concept, Vocabulary } from '../vocabulary/vocabulary.ts';
import { loadKnowledge } from './knowledge.ts';

export interface InstallOptions {
  /** By default `CURBSIDE_HOME`, or the platform's data folder. */
  home?: string;
  /** The folder from which MeSH is downloaded. By default `CURBSIDE_MESH_URL`, or NLM's. */
  meshUrl?: string;
  onProgress?: (progress: Progress) => void;
}

/**
 * Compiles MeSH XML, RxNorm or UMLS files into the vocabulary that every command then uses. With no files, it
 * downloads MeSH from NLM. If anything fails, the vocabulary that was there stays.
 *
 * @example
 * await installVocabulary(['desc2026.gz', 'supp2026.gz']);
 */
export async function installVocabulary(
  files: readonly string[] = [],
  options: InstallOptions = {},
): Promise<InstalledVocabulary> {
  // The parsers and the compiler are loaded only here, so that no other command pays for them.
  const { install } = await import('./vocabulary-install.ts');
  return install(files, options);
}

function describe(concept: Concept, vocabulary: Vocabulary): ConceptDescription {
  const named = (others: Concept[]): ConceptDescription['broader'] => others.map(({ id, name }) => ({ id, name }));
  return {
    ...concept,
    types: [...concept.types],
    definition: vocabulary.definition(concept.id),
    synonyms: vocabulary.synonyms(concept.id),
    broader: named(vocabulary.broader(concept.id)),
    narrower: named(vocabulary.narrower(concept.id)),
  };
}

/**
 * The concepts that a term may name, with their synonyms, classes and members.
 *
 * @example
 * lookUpTerm('Lipitor').concepts[0].id; // 'D000069059', atorvastatin
 */
export function lookUpTerm(term: string, { home }: { home?: string } = {}): TermLookup {
  if (!term.trim()) throw new UsageError('Give a term to look up.');
  const { vocabulary } = loadKnowledge(home);
  const concepts = vocabulary.lookup(term).map((concept) => describe(concept, vocabulary));
  return { term, vocabulary: vocabulary.name, concepts };
}
