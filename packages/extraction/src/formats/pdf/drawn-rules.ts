import type { Box } from '../../elements.ts';
import type { PdfPage } from './open.ts';
import { direct, SCRATCH, scratchFloat, scratchInteger } from './pdfium.ts';

const OBJECT = { path: 2, form: 5 };
const SEGMENT = { line: 0, move: 2 };
/** In points. A filled shape that is thicker is a ground or a bar. */
const MAX_THICKNESS = 3;
/** In points: how far the ends of a level or plumb line may differ. */
const MAX_DRIFT = 1;
/** A page with more is a drawing, and its tables are found without their rules. */
const MAX_SEGMENTS = 100_000;

type Point = [x: number, y: number];
type Transform = (point: Point) => Point;
type Stroke = [from: Point, to: Point];

function transformOf(object: number, outer: Transform): Transform {
  direct.FPDFPageObj_GetMatrix(object, SCRATCH);
  const [a = 1, b = 0, c = 0, d = 1, e = 0, f = 0] = [0, 1, 2, 3, 4, 5].map(scratchFloat);
  return ([x, y]) => outer([a * x + c * y + e, b * x + d * y + f]);
}

/** The figures of a path, each as its points and the straight lines between them. */
function figuresOf(path: number, transform: Transform): { points: Point[]; strokes: Stroke[] }[] {
  const figures: ReturnType<typeof figuresOf> = [];
  const count = direct.FPDFPath_CountSegments(path);
  for (let index = 0; index < count; index++) {
    const segment = direct.FPDFPath_GetPathSegment(path, index);
    direct.FPDFPathSegment_GetPoint(segment, SCRATCH, SCRATCH + 4);
    const point = transform([scratchFloat(0), scratchFloat(1)]);
    const type = direct.FPDFPathSegment_GetType(segment);
    if (type === SEGMENT.move || figures.length === 0) figures.push({ points: [], strokes: [] });
    const { points, strokes } = figures.at(-1)!;
    if (type === SEGMENT.line && points.length > 0) strokes.push([points.at(-1)!, point]);
    points.push(point);
    if (direct.FPDFPathSegment_GetClose(segment)) strokes.push([point, points[0]!]);
  }
  return figures;
}

const breadthOf = ([[x1, y1], [x2, y2]]: Stroke) => Math.min(Math.abs(x2 - x1), Math.abs(y2 - y1));

function diagonalOf([first, ...others]: Point[]): Stroke {
  const corner = (pick: typeof Math.min) =>
    others.reduce(([x1, y1], [x2, y2]): Point => [pick(x1, x2), pick(y1, y2)], first!);
  return [corner(Math.min), corner(Math.max)];
}

/** Programs draw a rule as a stroke, or fill a thin rectangle. */
function rulesOfPath(path: number, transform: Transform): Stroke[] {
  direct.FPDFPath_GetDrawMode(path, SCRATCH, SCRATCH + 4);
  const [isFilled, isStroked] = [scratchInteger(0) !== 0, scratchInteger(1) !== 0];
  return figuresOf(path, transform).flatMap(({ points, strokes }) => {
    if (isStroked) return strokes.filter((stroke) => breadthOf(stroke) <= MAX_DRIFT);
    const diagonal = diagonalOf(points);
    return isFilled && strokes.length >= 3 && breadthOf(diagonal) <= MAX_THICKNESS ? [diagonal] : [];
  });
}

/** The level and plumb lines that a page draws. */
export function drawnRules(page: PdfPage): Box[] {
  const rules: Box[] = [];
  let segments = 0;
  function visit(object: number, outer: Transform): void {
    const type = direct.FPDFPageObj_GetType(object);
    if (type === OBJECT.form) {
      const transform = transformOf(object, outer);
      for (let index = 0; index < direct.FPDFFormObj_CountObjects(object); index++) {
        visit(direct.FPDFFormObj_GetObject(object, index), transform);
      }
    } else if (type === OBJECT.path && (segments += direct.FPDFPath_CountSegments(object)) <= MAX_SEGMENTS) {
      for (const [from, to] of rulesOfPath(object, transformOf(object, outer)))
        rules.push(page.toBox(...from, ...to));
    }
  }
  for (let index = 0; index < direct.FPDFPage_CountObjects(page.handle); index++) {
    visit(direct.FPDFPage_GetObject(page.handle, index), (point) => point);
  }
  return segments > MAX_SEGMENTS ? [] : rules;
}
