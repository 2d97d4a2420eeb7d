export { cellsFrom } from './neighbours.ts';
export { boxOf, certaintyOf, enclose, heightOf, placeOf, toRows } from './rows.ts';
export { type MarkedRow, type Occurrence, type Sheet, toSheet } from './sheet.ts';
