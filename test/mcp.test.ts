import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { CLI, Home, jsonLines } from './support/curbside.ts';
import { FINDING, QUESTION, TRIALS } from './support/trials.ts';

const home = new Home();
const client = new Client({ name: 'test', version: '1' });
const call = (name: string, args: Record<string, unknown>) => client.callTool({ name, arguments: args });

beforeAll(async () => {
  await client.connect(new StdioClientTransport({ command: process.execPath, args: [CLI, 'mcp'], env: home.env }));
  // Having listed the tools, the client checks every result against its tool's schema.
  await client.listTools();
});
afterAll(async () => {
  await client.close();
  home.remove();
});

test('offers four read-only tools', async () => {
  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name).sort()).toEqual(['analyze', 'ask', 'get-document', 'search']);
  for (const tool of tools) expect(tool).toMatchObject({ annotations: { readOnlyHint: true }, outputSchema: {} });
  expect(tools.find(({ name }) => name === 'ask')?.inputSchema.required).toEqual(['question']);
});

test('marks what comes from the sample', async () => {
  const { structuredContent, content } = await call('ask', { question: QUESTION });
  expect(structuredContent).toMatchObject({ notices: [expect.stringContaining('Sample only')] });
  for (const { notes } of structuredContent.summary) expect(notes[0]).toContain('model-written digest');
  expect(content[0].text).toContain('model-written digest');
});

test('follows an import, and cites sentences that get-document holds', async () => {
  await home.run(['import', '-'], jsonLines(TRIALS));
  const answer = (await call('ask', { question: QUESTION })).structuredContent;
  expect(answer).toMatchObject({ verdict: 'decreased', notices: [] });
  const [{ doc, quote, label }] = answer.summary;
  expect([doc, label]).toEqual([TRIALS[0].id, 'benefit']);
  expect((await call('get-document', { id: doc })).structuredContent.abstract).toContain(quote);
  const found = await call('search', { query: 'carvedilol', toYear: 2005 });
  expect(found.structuredContent).toMatchObject({ documents: [{ id: TRIALS[1].id }] });
});

test('reads a text', async () => {
  const { structuredContent } = await call('analyze', { text: FINDING });
  expect(structuredContent).toMatchObject({ sentences: [{ findings: [{ effect: { measure: 'HR', value: 0.65 } }] }] });
});

test.each([
  ['ask', { question: '' }, 'empty'],
  ['ask', {}, 'question'],
  ['get-document', { id: 'nowhere' }, 'nowhere'],
])('%s with %o is a tool error', async (name, args, message) => {
  expect(await call(name, args)).toMatchObject({
    isError: true,
    content: [{ text: expect.stringContaining(message) }],
  });
});

test('ends when its input does, having printed nothing else', async () => {
  expect(await home.run(['mcp'])).toEqual({ status: 0, stdout: '', stderr: '' });
});
