import { findDelimiter } from '../decoding/delimiter.ts';
import { MEDIA_TYPES, type MediaType } from './media-types.ts';

/** Kinds in which any text is valid, so that the content cannot contradict the name. */
const KIND_BY_EXTENSION = new Map<string, MediaType>([
  ['md', MEDIA_TYPES.markdown],
  ['markdown', MEDIA_TYPES.markdown],
  ['csv', MEDIA_TYPES.csv],
  ['tsv', MEDIA_TYPES.tsv],
  ['tab', MEDIA_TYPES.tsv],
  ['txt', MEDIA_TYPES.text],
  ['log', MEDIA_TYPES.text],
]);

const HTML_TAG =
  /<(?:html|head|body|title|meta|link|script|style|div|span|p|br|h[1-6]|a|b|i|ul|ol|table|pre|img|font|center|section|article)[\s/>]/i;
const ADDRESS_HEADER = /^(?:from|to|cc|subject|date):/gim;
const TRANSPORT_HEADER = /^(?:received|message-id|mime-version|return-path|delivered-to|content-type):/gim;
const JSON_START =
  /^(?:\[\s*)*(?:\{\s*(?:"[^\n]*?"\s*:|\})|(?<=\[\s*)(?:"|(?:-?[\d.]+|true|false|null)\s*,))/;
const MARKDOWN_SIGNS = [
  /^#{1,6} \S/m,
  /^```/m,
  /\]\((?:https?:|[./#])/,
  /\*\*\w[^*\n]{0,80}\*\*/,
  /\| ?:?-{3}/,
];

/** Documents that are one XML file, by what their root element declares. */
const XML_DOCUMENTS: [root: RegExp, type: MediaType][] = [
  [/^<(?:\w+:)?wordDocument\s|^<pkg:package\s[^]*["/]word\/document/, MEDIA_TYPES.wordXml],
  [/^<(?:\w+:)?Workbook\s[^>]*urn:schemas-microsoft-com:office:spreadsheet/, MEDIA_TYPES.excelXml],
  [/^<office:document\s[^>]*mimetype=["'][^"']*opendocument\.text/, MEDIA_TYPES.fodt],
  [/^<office:document\s[^>]*mimetype=["'][^"']*opendocument\.spreadsheet/, MEDIA_TYPES.fods],
  [/^<office:document\s[^>]*mimetype=["'][^"']*opendocument\.(?:presentation|graphics)/, MEDIA_TYPES.fodp],
];

function isMail(text: string, extension: string): boolean {
  if (!/^(?:From \S.*\r?\n)?[\w-]+:/.test(text)) return false;
  const [headers = ''] = text.split(/\r?\n\r?\n/, 1);
  const addressing = headers.match(ADDRESS_HEADER)?.length ?? 0;
  const transport = headers.match(TRANSPORT_HEADER)?.length ?? 0;
  if (['eml', 'mht', 'mhtml'].includes(extension)) return true;
  // A memo also starts with "From:" and "To:".
  if (transport === 0) return addressing >= 3 && headers.includes('@') && extension !== 'txt';
  return addressing + transport >= 2;
}

function markupKind(text: string, extension: string): MediaType | undefined {
  if (/^html?$|^xhtml$/.test(extension) && /<[a-z!]/i.test(text)) return MEDIA_TYPES.html;
  if (!text.startsWith('<')) return undefined;
  const markup = text.replace(/<!--[^]*?(?:-->|$)/g, '');
  const rootTag = /<([\p{L}_][\p{L}\p{N}_:.-]*)(?:\s|\/?>)/u.exec(markup);
  const root = rootTag?.[1];
  const document = XML_DOCUMENTS.find(([pattern]) => pattern.test(markup.slice(rootTag?.index)));
  if (document) return document[1];
  if (root?.toLowerCase() === 'html' || /^<!doctype html/i.test(text)) return MEDIA_TYPES.html;
  if (text.startsWith('<?xml') || extension === 'xml') return MEDIA_TYPES.xml;
  if (root === undefined || KIND_BY_EXTENSION.get(extension) === MEDIA_TYPES.markdown) return undefined;
  if (HTML_TAG.test(`<${root}>`)) return MEDIA_TYPES.html;
  return /<\/|\/>|xmlns/.test(text) ? MEDIA_TYPES.xml : undefined;
}

function unnamedKind(text: string): MediaType {
  if (MARKDOWN_SIGNS.filter((sign) => sign.test(text)).length >= 2) return MEDIA_TYPES.markdown;
  const { delimiter, isTable } = findDelimiter(text);
  if (!isTable) return MEDIA_TYPES.text;
  return delimiter === '\t' ? MEDIA_TYPES.tsv : MEDIA_TYPES.csv;
}

/** Which kind of text begins with `start`. The name counts only where the content leaves a choice. */
export function textKind(start: string, fileName: string | null): MediaType {
  const text = start.trimStart();
  const extension = /\.(\w{1,10})$/.exec(fileName ?? '')?.[1]?.toLowerCase() ?? '';
  if (/^BEGIN:VCALENDAR\s*[\r\n]/i.test(text)) return MEDIA_TYPES.calendar;
  if (/^BEGIN:VCARD\s*[\r\n]/i.test(text)) return MEDIA_TYPES.vcard;
  if (isMail(text, extension)) return MEDIA_TYPES.eml;
  const kind = markupKind(text, extension) ?? KIND_BY_EXTENSION.get(extension);
  if (kind) return kind;
  const isJson = /^(?:nd)?jsonl?$/.test(extension) ? /^[[{]/.test(text) : JSON_START.test(text);
  return isJson ? MEDIA_TYPES.json : unnamedKind(text);
}
