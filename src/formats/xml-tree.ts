import { wordSet } from '../text/words.ts';
import { oneLine, superscript } from './markup.ts';

export interface XmlElement {
  name: string;
  attributes: Record<string, string>;
  children: (XmlElement | string)[];
}

/** A formula's second spelling, in TeX. */
const UNREAD = wordSet('tex-math mml:annotation');
const BLOCKS = wordSet('p break title list-item def-item td th label');

/** The elements at a path of names, such as `Journal/Title`. */
export function findAll(element: XmlElement | undefined, path: string): XmlElement[] {
  let found = element ? [element] : [];
  for (const name of path.split('/')) {
    const next: XmlElement[] = [];
    for (const { children } of found) {
      for (const child of children) if (typeof child !== 'string' && child.name === name) next.push(child);
    }
    found = next;
  }
  return found;
}

export const find = (element: XmlElement | undefined, path: string): XmlElement | undefined =>
  findAll(element, path)[0];

export const childElements = ({ children }: XmlElement): XmlElement[] =>
  children.filter((child) => typeof child !== 'string');

/** All the text in an element, in order, line breaks included. */
export function rawText(node: XmlElement | string): string {
  if (typeof node === 'string') return node;
  if (UNREAD.has(node.name)) return '';
  // The white space between MathML's elements is only layout.
  const isFormula = /^mml:m(?![inos]$|text)/.test(node.name);
  const parts = (isFormula ? childElements(node) : node.children).map(rawText);
  if (node.name === 'mml:msup') return parts.join('^');
  if (node.name === 'mml:mfrac') return parts.join('/');
  const text = parts.join('');
  if (node.name === 'sup') return superscript(text);
  return BLOCKS.has(node.name) ? ` ${text} ` : text;
}

export const textOfElement = (element: XmlElement | undefined): string => (element ? oneLine(rawText(element)) : '');

export const textAt = (element: XmlElement | undefined, path: string): string => textOfElement(find(element, path));

export const textsAt = (element: XmlElement | undefined, path: string): string[] =>
  findAll(element, path).map(textOfElement).filter(Boolean);
