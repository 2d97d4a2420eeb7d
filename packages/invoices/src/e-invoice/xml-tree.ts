import { SaxesParser } from 'saxes';

export interface XmlNode {
  /** Without its prefix, which every sender picks freely. */
  name: string;
  namespace: string;
  attributes: Record<string, string>;
  text: string;
  children: XmlNode[];
}

const MAX_DEPTH = 64;
const MAX_NODES = 500_000;

/** Parses XML into a tree. Null if it is malformed, has a DTD, or is deeper or larger than any invoice. */
export function parseXml(xml: string): XmlNode | null {
  const top: XmlNode = { name: '', namespace: '', attributes: {}, text: '', children: [] };
  const open = [top];
  let nodes = 0;
  const parser = new SaxesParser({ xmlns: true });
  const addText = (text: string): void => {
    const node = open.at(-1);
    if (node) node.text += text;
  };
  parser.on('doctype', () => parser.fail('a DTD is not allowed'));
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('closetag', () => open.pop());
  parser.on('opentag', (tag) => {
    nodes += 1;
    if (open.length > MAX_DEPTH || nodes > MAX_NODES) parser.fail('too large');
    const attributes = Object.fromEntries(
      Object.values(tag.attributes).map(({ local, value }) => [local, value]),
    );
    const node: XmlNode = { name: tag.local, namespace: tag.uri, attributes, text: '', children: [] };
    open.at(-1)?.children.push(node);
    open.push(node);
  });
  try {
    parser.write(xml.trimStart()).close();
  } catch {
    return null;
  }
  return top.children[0] ?? null;
}

/** The nodes at a path of names such as `Party/PartyName/Name`. A step may offer choices: `A|B`. */
export function nodesAt(root: XmlNode, path: string): XmlNode[] {
  return path.split('/').reduce(
    (nodes, step) => {
      const names = step.split('|');
      return nodes.flatMap((node) => node.children.filter((child) => names.includes(child.name)));
    },
    [root],
  );
}

/** The first text that is not empty, trying each path in turn. */
export function textAt(root: XmlNode, ...paths: string[]): string | null {
  const texts = paths.flatMap((path) => nodesAt(root, path)).map((node) => node.text.trim());
  return texts.find(Boolean) ?? null;
}
