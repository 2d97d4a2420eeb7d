import type { FieldName } from './invoice.ts';
import type { DayOrder } from './values/dates.ts';

/** The names and identifiers of one firm or person. */
export interface Party {
  names: readonly string[];
  vatIds: readonly string[];
  ibans: readonly string[];
  domains: readonly string[];
}

/** Where a confirmed value stood. It holds the words around the value, and never the value. */
export interface Anchor {
  /** The words before it in its row, or else the heading above it, as bare letters. */
  label: string;
  /** The words of the rows before and after it. */
  above: string;
  below: string;
  /** How many values of its sort stand to its right. */
  fromRight: number;
  /** Its letters as `a` and its digits as `9`. */
  shape: string;
  /** Its middle, as fractions of the width of the print and of the number of rows. */
  x: number;
  y: number;
}

/** What one document with confirmed values teaches about its sender's documents. It is plain JSON. */
export interface Lesson {
  /** Set where the confirmed date shows how the sender writes dates in figures. */
  dayOrder?: DayOrder;
  fields: Partial<
    Record<
      FieldName,
      {
        /** Empty where a person said that the document has no such value. */
        anchors: Anchor[];
        /** Unaided, the reader gives another value. */
        wasMisread: boolean;
      }
    >
  >;
}

/** What people have confirmed about the sender of a document. */
export interface KnownSender {
  name?: string | null | undefined;
  currency?: string | null | undefined;
  dayOrder?: DayOrder | null | undefined;
  /** The newest first. Only the first `MAX_LESSONS` are used. */
  lessons?: readonly Lesson[] | undefined;
}

export const MAX_LESSONS = 5;

/** What is known besides the document. */
export interface ReadingContext {
  /** The tenant itself, which is the buyer on nearly all of its invoices. */
  own?: Partial<Party> | undefined;
  sender?: KnownSender | undefined;
}
