import { attribute, type Attributes } from '../shared/markup.ts';
import { listItemAt, type ParagraphRole, roleOfStyle, titleAt, toLevel } from '../shared/paragraph-styles.ts';
import type { Numbering } from '../shared/word-lists.ts';
import type { XmlParts } from '../shared/xml-package.ts';

const BODY_OUTLINE_LEVEL = '9';
const NO_LIST = '0';
const MAX_INHERITANCE = 10;

/** What a style or a paragraph itself says about the paragraph. */
export interface ParagraphProperties {
  role?: ParagraphRole;
  listId?: string;
  listLevel?: number;
}

export type Styles = (styleId: string) => ParagraphProperties;

/** Takes note of an element if it is one of these properties. */
export function collectProperty(properties: ParagraphProperties, name: string, attributes: Attributes): void {
  const value = (): string => attribute(attributes, 'val') ?? '';
  if (name === 'outlineLvl' && value() !== BODY_OUTLINE_LEVEL) properties.role = titleAt(Number(value()) + 1);
  else if (name === 'numId' || name === 'ilfo') properties.listId = value();
  else if (name === 'ilvl') properties.listLevel = toLevel(Number(value()) + 1);
}

/** Counts the paragraph if it is in a list. A numbered heading is a heading. */
export function roleOf(
  { role, listId, listLevel = 1 }: ParagraphProperties,
  numbering: Numbering,
): ParagraphRole | undefined {
  if (listId === undefined || listId === NO_LIST) return role;
  const level = role?.type === 'ListItem' ? Math.max(listLevel, role.level ?? 1) : listLevel;
  return { ...(role?.type === 'Title' ? role : listItemAt(level)), label: numbering(listId, listLevel) };
}

function byName(name: string): ParagraphProperties {
  const role = roleOfStyle(name);
  return role ? { role } : {};
}

export async function readStyles(file: XmlParts, part: string | undefined): Promise<Styles> {
  const styles = new Map<string, ParagraphProperties & { basedOn?: string | undefined }>();
  let style: NonNullable<ReturnType<typeof styles.get>> = {};
  if (part) {
    await file.scan(part, {
      open(name, attributes) {
        if (name === 'style') styles.set(attribute(attributes, 'styleId') ?? '', (style = {}));
        else if (name === 'name') Object.assign(style, byName(attribute(attributes, 'val') ?? ''));
        else if (name === 'basedOn') style.basedOn = attribute(attributes, 'val');
        else collectProperty(style, name, attributes);
      },
    });
  }
  function inherited(styleId: string | undefined, steps: number): ParagraphProperties | undefined {
    const own = styleId === undefined ? undefined : styles.get(styleId);
    return own && steps > 0 ? { ...inherited(own.basedOn, steps - 1), ...own } : own;
  }
  return (styleId) => inherited(styleId, MAX_INHERITANCE) ?? byName(styleId);
}
