import type { ProcessingError } from '@dpq/runtime';
import type { Budget } from './budget.ts';
import type { OcrReason, PageRange } from './draft.ts';
import type { Element, PageBarcode } from './elements.ts';

/** Where a format puts what it finds. */
export interface ParseContext {
  readonly mediaType: string;
  readonly fileName: string | null;
  /** Set while a file is searched for parts to scan. A parser may then skip all but its nested files, and its pictures too. */
  readonly isScanning: boolean;
  /** Shared with the files around and inside this one. Spend `unpackedBytes` while inflating. */
  readonly budget: Budget;
  /** Of a PDF, only these pages are wanted. Its attachments come with the last page. */
  readonly pages?: PageRange | undefined;
  /** Appends an element. Its text is cleaned and counted against the budget here, and a blank one is dropped. */
  add(element: Omit<Element, 'page' | 'part'> & { page?: number | null }): void;
  /** Declares the pages, slides or sheets and counts them against the budget. Call it as soon as their number is known. */
  setPageCount(count: number): void;
  /** Marks the place where the text of a page belongs that needs OCR. */
  needsOcr(page: number, reason?: OcrReason): void;
  /** Keeps XML that may be an e-invoice, and counts it as text. Without a name, it is this file itself. */
  addXml(text: string, attachmentName?: string): void;
  /** Keeps the barcodes of a page. Those of a nested file are dropped. */
  addBarcodes(page: number, codes: PageBarcode[]): void;
  /** Records a page of this file, or a file inside it, that cannot be read. */
  leaveOut(what: { page: number } | { fileName: string }, cause: ProcessingError): void;
  /** Declares bytes that were unpacked from an encoding which clamd may not undo. Call it before parsing them. */
  scanSeparately(bytes: Buffer): void;
  /**
   * Parses a file of any format that lies inside this one, and appends its elements. Call it one file at a time,
   * and always in the same order. It resolves to the failure when that file is unsupported, corrupt or
   * locked, which is recorded and need not spoil its container; an exceeded limit is thrown.
   * `reason` is given for a picture that only illustrates this file.
   */
  parseNested(bytes: Buffer, fileName: string | null, reason?: OcrReason): Promise<Error | null>;
}

/**
 * The `parse` export of a file in `formats/`. It throws a `ProcessingError` where it knows the cause;
 * anything else that it throws means that the file is corrupt.
 */
export type ParseFormat = (bytes: Buffer, context: ParseContext) => Promise<void> | void;
