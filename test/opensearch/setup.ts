import { startNode } from './node.ts';

/** One node for the whole run, unless CURBSIDE_TEST_OPENSEARCH is the address of one that is up. */
export default async function setup() {
  if (process.env.CURBSIDE_TEST_OPENSEARCH) return;
  const node = await startNode();
  process.env.CURBSIDE_TEST_OPENSEARCH = node.url;
  return node.kill;
}
