import type { Box } from '../elements.ts';
import { type Edges, groupNeighbours } from './rows.ts';

/** A straight line on a page, in the unit of its words' edges. */
export interface Rule {
  /** Its height on the page if it is horizontal, and its distance from the left if it is vertical. */
  at: number;
  from: number;
  to: number;
}

export interface Rules {
  horizontal: Rule[];
  vertical: Rule[];
}

/** In text heights: how far apart the pieces of one rule, or two rules that meet, may lie. */
export const RULE_REACH = 0.4;
/** A page with more in one direction shows a map or a plan. */
const MAX_RULES = 1000;

/** The edges of rules that are given in fractions of a page of this size. */
export function placeRules(
  boxes: readonly Box[],
  { width, height }: { width: number; height: number },
): Edges[] {
  return boxes.map(([left, top, right, bottom]) => ({
    left: left * width,
    top: top * height,
    right: right * width,
    bottom: bottom * height,
  }));
}

/** Tables are drawn cell by cell, dashed or with double lines, and a scan breaks their rules. */
function joinPieces(pieces: Rule[], size: number): Rule[] {
  const reach = RULE_REACH * size;
  const rules: Rule[] = [];
  const inLine = groupNeighbours(
    pieces.toSorted((a, b) => a.at - b.at),
    (previous, next) => next.at - previous.at < reach,
  );
  for (const line of inLine) {
    let open: Rule[] = [];
    for (const piece of line.sort((a, b) => a.from - b.from)) {
      open = open.filter((rule) => piece.from <= rule.to + reach);
      const continued = open.find((rule) => Math.abs(rule.at - piece.at) < reach);
      if (continued) {
        continued.to = Math.max(continued.to, piece.to);
      } else {
        open.push(piece);
        rules.push(piece);
      }
    }
  }
  const long = rules.filter(({ from, to }) => to - from >= 0.8 * size);
  return long.length > MAX_RULES ? [] : long;
}

/** Sorts thin shapes into whole rules. `size` is the height of the page's text. */
export function joinRules(shapes: readonly Edges[], size: number): Rules {
  const [horizontal, vertical]: [Rule[], Rule[]] = [[], []];
  for (const { left, top, right, bottom } of shapes) {
    if (right - left >= bottom - top) horizontal.push({ at: (top + bottom) / 2, from: left, to: right });
    else vertical.push({ at: (left + right) / 2, from: top, to: bottom });
  }
  return { horizontal: joinPieces(horizontal, size), vertical: joinPieces(vertical, size) };
}

/** Whether one of the rules lies between `start` and `end`, and passes the position `along` there. */
export function hasRule(rules: readonly Rule[], start: number, end: number, along: number): boolean {
  return rules.some(({ at, from, to }) => at >= start && at <= end && from <= along && along <= to);
}
