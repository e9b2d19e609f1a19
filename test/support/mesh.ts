/** A made-up descriptor. `related` terms go into a second concept, as brands and narrower terms do. */
interface Descriptor {
  id: string;
  name: string;
  trees?: string[];
  actions?: string[];
  synonyms?: string[];
  related?: string[];
  note?: string;
}

const reference = (id: string): string =>
  `<DescriptorReferredTo><DescriptorUI>${id}</DescriptorUI><DescriptorName><String>Elsewhere</String></DescriptorName></DescriptorReferredTo>`;

const each = (tag: string, contents: string[]): string =>
  contents.map((content) => `<${tag}>${content}</${tag}>`).join('');

function concept(preferred: 'Y' | 'N', terms: string[], note = ''): string {
  const list = each(
    'Term',
    terms.map((term) => each('String', [term])),
  );
  return `<Concept PreferredConceptYN="${preferred}">${note && each('ScopeNote', [note])}<TermList>${list}</TermList></Concept>`;
}

/** Descriptors in NLM's layout. */
export function descriptorXml(descriptors: Descriptor[]): string {
  const records = descriptors.map(
    ({ id, name, trees = [], actions = [], synonyms = [], related = [], note }) => `
      <DescriptorUI>${id}</DescriptorUI><DescriptorName><String>${name}</String></DescriptorName>
      <SeeRelatedList><SeeRelatedDescriptor>${reference('D999999')}</SeeRelatedDescriptor></SeeRelatedList>
      <PharmacologicalActionList>${each('PharmacologicalAction', actions.map(reference))}</PharmacologicalActionList>
      <TreeNumberList>${each('TreeNumber', trees)}</TreeNumberList>
      <ConceptList>${concept('Y', [name, ...synonyms], note)}${concept('N', related)}</ConceptList>`,
  );
  return `<?xml version="1.0"?>\n<DescriptorRecordSet>${each('DescriptorRecord', records)}</DescriptorRecordSet>`;
}

/** One supplementary record of a chemical, indexed under a descriptor. */
export function supplementaryXml(id: string, name: string, heading: string): string {
  return `<SupplementalRecordSet><SupplementalRecord SCRClass="1">
    <SupplementalRecordUI>${id}</SupplementalRecordUI><SupplementalRecordName><String>${name}</String></SupplementalRecordName>
    <HeadingMappedToList><HeadingMappedTo>${reference(`*${heading}`)}</HeadingMappedTo></HeadingMappedToList>
    <ConceptList>${concept('Y', [name])}</ConceptList></SupplementalRecord></SupplementalRecordSet>`;
}
