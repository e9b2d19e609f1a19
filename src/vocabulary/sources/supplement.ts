import { type Entry, RANK, type Reach, type Stem, type Term } from '../entry.ts';

// A line of the supplement is `id | terms | parents`, the lists separated by semicolons. The id is MeSH's; or `-`, to
// join an installed concept of the same name; or `+`, to stay apart from one, as chemotherapy must from Drug Therapy.
// The first term is the name. A line `[T047]` types what follows, and `[T121 < statin]` gives it parents too.
// A mark after a term sets where it is recognised: see MARKS and `Reach`.

const MARKS: Record<string, Reach> = { '~': 'anywhere', '!': 'cased', '?': 'alone' };
const OWN_ID = 'curbside:';

const listOf = (text = ''): string[] => text.split(';').flatMap((item) => item.trim() || []);

function parseTerm(text: string): Term {
  const reach = MARKS[text.slice(-1)];
  return { text: reach ? text.slice(0, -1) : text, reach, rank: RANK.supplement };
}

/** Parents are still names here. */
function parseFile(text: string): { entry: Entry; endings: string[] }[] {
  let section = { types: [] as string[], parents: [] as string[] };
  return text.split('\n').flatMap((line) => {
    if (line.startsWith('[')) {
      const [types, parents] = line.trim().slice(1, -1).split('<');
      section = { types: types.trim().split(' '), parents: listOf(parents) };
    }
    if (/^\s*$|^[#[]/.test(line)) return [];
    const [id, names, above] = line.split('|').map(listOf);
    const terms = names.filter((name) => !name.startsWith('-')).map(parseTerm);
    const name = terms[0].text;
    const entry: Entry = {
      id: '-+'.includes(id[0]) ? OWN_ID + name.toLowerCase().replaceAll(/[^a-z\d]+/g, '-') : id[0],
      standsApart: id[0] === '+',
      name,
      types: section.types,
      terms,
      parents: [...section.parents, ...(above ?? [])],
    };
    return { entry, endings: names.filter((each) => each.startsWith('-')).map((stem) => stem.slice(1)) };
  });
}

/** The project's own word lists. Throws on a repeated id or an unknown parent, so that the build fails. */
export function readSupplement(files: readonly string[]): { entries: Entry[]; stems: Stem[] } {
  const lines = files.flatMap(parseFile);
  const ids = new Map(lines.map(({ entry }) => [entry.name, entry.id]));
  const seen = new Set<string>();
  const idOf = (name: string): string => {
    const id = ids.get(name);
    if (!id) throw new Error(`The supplement has no line for the parent "${name}".`);
    return id;
  };
  const entries = lines.map(({ entry }) => {
    if (seen.has(entry.id)) throw new Error(`The supplement has two lines for ${entry.id} (${entry.name}).`);
    seen.add(entry.id);
    return { ...entry, parents: entry.parents.map(idOf) };
  });
  const stems = lines.flatMap(({ entry, endings }) => endings.map((ending) => ({ ending, classId: entry.id })));
  return { entries, stems };
}
