import type { ElementType } from '../../elements.ts';

export const CHARACTERS = new Map(
  Object.entries({
    tab: '\t',
    line: '\n',
    emdash: '—',
    endash: '–',
    emspace: ' ',
    enspace: ' ',
    qmspace: ' ',
    bullet: '•',
    lquote: '‘',
    rquote: '’',
    ldblquote: '“',
    rdblquote: '”',
    zwj: '\u200d',
    zwnj: '\u200c',
    '~': '\u00a0',
    _: '-',
  }),
);

/** Groups that hold no text of the document, or repeat it for older programs. */
export const SKIPPED_GROUPS = new Set([
  ...['colortbl', 'info', 'pict', 'objdata', 'listtable', 'listoverridetable', 'revtbl'],
  ...['nonshppict', 'nonesttables', 'shprslt', 'sp', 'xe', 'tc'],
]);

/** Groups that are read although `\*` marks them as optional. */
export const OPTIONAL_GROUPS = new Set([
  ...['footnote', 'annotation', 'shpinst', 'shptxt', 'do', 'dptxbxtext', 'nesttableprops'],
  ...['fldinst', 'formfield', 'ffl'],
]);

/** Groups whose paragraphs stand apart from the text around them, and their type if they have one. */
export const ASIDES = new Map<string, ElementType | undefined>([
  ['footnote', 'Footnote'],
  ['annotation', 'Note'],
  ['shptxt', undefined],
  ['dptxbxtext', undefined],
  ...['header', 'headerl', 'headerr', 'headerf'].map((word) => [word, 'Header'] as const),
  ...['footer', 'footerl', 'footerr', 'footerf'].map((word) => [word, 'Footer'] as const),
]);

/** The code pages of a whole document, by the word that selects them. */
export const DOCUMENT_CODE_PAGES = new Map(Object.entries({ mac: 10000, pc: 437, pca: 850 }));

/** The code pages of fonts, by their `\fcharset`. */
export const FONT_CODE_PAGES: Partial<Record<number, number>> = {
  0: 1252,
  77: 10000,
  128: 932,
  129: 949,
  134: 936,
  136: 950,
  161: 1253,
  162: 1254,
  163: 1258,
  177: 1255,
  178: 1256,
  186: 1257,
  204: 1251,
  222: 874,
  238: 1250,
  254: 437,
  255: 850,
};
