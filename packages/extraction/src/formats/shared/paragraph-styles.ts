import type { ElementType } from '../../elements.ts';

/** What a paragraph is in its document. */
export interface ParagraphRole {
  type: ElementType;
  /** As in an element. */
  level?: number;
  /** The number that a program writes before it, such as "2." or "§ 4". */
  label?: string | undefined;
}

const MAX_LEVEL = 9;

/** Files mostly store built-in styles under their English names, but not those from every program. */
const ROLES_BY_NAME: [name: RegExp, role: ParagraphRole][] = [
  [/^(?:heading|überschrift|titre|título|titolo) ?(\d)|^title$|^titel$/i, { type: 'Title', level: 1 }],
  [/^(?:subtitle|untertitel)$/i, { type: 'Title', level: 2 }],
  [/^(?:caption|beschriftung)$/i, { type: 'FigureCaption' }],
  [/^list (?:bullet|number)(?: (\d))?/i, { type: 'ListItem', level: 1 }],
  [/^(?:source code|code|html preformatted|preformatted text)$/i, { type: 'CodeSnippet' }],
];

/** A level from 1, whatever a file states. */
export const toLevel = (stated: unknown): number =>
  Math.min(MAX_LEVEL, Math.max(1, Math.floor(Number(stated)) || 1));

export const titleAt = (level: unknown): ParagraphRole => ({ type: 'Title', level: toLevel(level) });
export const listItemAt = (level: unknown): ParagraphRole => ({ type: 'ListItem', level: toLevel(level) });

/** What a paragraph style's name says about its paragraphs. */
export function roleOfStyle(name: string): ParagraphRole | undefined {
  for (const [pattern, role] of ROLES_BY_NAME) {
    const match = pattern.exec(name);
    if (match) return match[1] ? { ...role, level: toLevel(match[1]) } : role;
  }
  return undefined;
}
