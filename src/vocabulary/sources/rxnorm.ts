import { type Entry, RANK } from '../entry.ts';
import { DRUG_TYPE } from '../semantic-types.ts';
import { detached } from './detached.ts';
import { ATOM, isCurrentEnglish, LINK, type ScanTable } from './rrf.ts';

/** Ingredients, combinations of them, salts and brands. The rest of RxNorm is doses and packs. */
const KINDS = new Set(['IN', 'MIN', 'PIN', 'BN']);
const TO_INGREDIENT = new Set(['tradename_of', 'form_of']);

interface Drug {
  name: string;
  kind: string;
  ingredients: Set<Drug>;
}

async function readDrugs(scan: ScanTable): Promise<Map<string, Drug>> {
  const drugs = new Map<string, Drug>();
  await scan('RXNCONSO', (atom) => {
    if (atom[ATOM.source] !== 'RXNORM' || !KINDS.has(atom[ATOM.type]) || !isCurrentEnglish(atom)) return;
    drugs.set(atom[ATOM.concept], { name: detached(atom[ATOM.text]), kind: atom[ATOM.type], ingredients: new Set() });
  });
  await scan('RXNREL', (link) => {
    const ingredient = TO_INGREDIENT.has(link[LINK.label]) ? drugs.get(link[LINK.first]) : undefined;
    if (ingredient?.kind === 'IN') drugs.get(link[LINK.second])?.ingredients.add(ingredient);
  });
  return drugs;
}

/** The same for "a / b" and "b / a". */
const mixtureKey = (names: readonly string[]): string =>
  names
    .map((name) => name.toLowerCase())
    .sort()
    .join('|');

/** A salt or a brand becomes a name of its ingredient. The brand of a combination names the combination alone. */
export async function readRxNorm(scan: ScanTable): Promise<Entry[]> {
  const byMixture = new Map<string, Entry>();
  const isGeneric = ({ kind }: Drug): boolean => kind === 'IN' || kind === 'MIN';
  const genericsFirst = [...(await readDrugs(scan))].sort(
    ([, a], [, b]) => Number(isGeneric(b)) - Number(isGeneric(a)),
  );
  for (const [id, drug] of genericsFirst) {
    const { name, ingredients } = drug;
    const key = mixtureKey(ingredients.size > 0 ? Array.from(ingredients, (each) => each.name) : name.split(' / '));
    const entry = byMixture.get(key) ?? { id: `rxnorm:${id}`, name, types: [DRUG_TYPE], terms: [], parents: [] };
    entry.terms.push({ text: name, rank: isGeneric(drug) ? RANK.name : RANK.related });
    byMixture.set(key, entry);
  }
  return [...byMixture.values()];
}
