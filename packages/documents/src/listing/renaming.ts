import { cleanFolder } from '../metadata.ts';

/** A folder or a tag gets another name. If that name is in use, the two are merged. */
export interface Renaming {
  kind: 'folder' | 'tag';
  from: string;
  to: string;
}

/** The folders below a renamed one move with it. */
export function renamedFolder(folder: string, from: string, to: string): string {
  return folder === from || folder.startsWith(`${from}/`) ? to + folder.slice(from.length) : folder;
}

export function renamedTags(tags: string[], from: string, to: string): string[] {
  return [...new Set(tags.map((tag) => (tag === from ? to : tag)))];
}

interface NamingFilter {
  folder?: string | undefined;
  tag?: string | undefined;
  tags?: string[] | undefined;
  anyTags?: string[] | undefined;
  withoutTags?: string[] | undefined;
  group?: string | undefined;
}

/** A stored filter that selects after the renaming what it selected before. */
export function renamedFilter<Filter extends NamingFilter>(
  filter: Filter,
  { kind, from, to }: Renaming,
): Filter {
  const rename = (name: string): string =>
    kind === 'folder' ? renamedFolder(name, from, to) : renamedTags([name], from, to)[0]!;
  const renamed = { ...filter };
  // A filter keeps its folder as it was typed, such as `/Tax/`.
  const name = kind === 'folder' ? cleanFolder(filter.folder ?? null) : filter.tag;
  if (name) renamed[kind] = rename(name);
  if (filter.group?.startsWith(`${kind}:`))
    renamed.group = `${kind}:${rename(filter.group.slice(kind.length + 1))}`;
  if (kind === 'folder') return renamed;
  for (const key of ['tags', 'anyTags', 'withoutTags'] as const) {
    const tags = filter[key];
    if (tags) renamed[key] = renamedTags(tags, from, to);
  }
  return renamed;
}
