import type { PageTransform } from '../elements.ts';

interface Size {
  width: number;
  height: number;
}

/** Takes and gives fractions of a page, from its top left corner. */
export type PointMap = (x: number, y: number) => [number, number];

export const UNCHANGED: PageTransform = { turn: 0, skew: 0 };

/** A smaller slope does no harm, and rotating blurs. */
export const MIN_SKEW = 0.4;

function rotationOf({ turn, skew }: PageTransform, { width, height }: Size) {
  const angle = ((turn + skew) * Math.PI) / 180;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const across = Math.abs(width * cos) + Math.abs(height * sin);
  return { cos, sin, across, down: Math.abs(width * sin) + Math.abs(height * cos) };
}

/** A rotated page grows, so that its corners are kept. */
export function transformedSize(transform: PageTransform, size: Size): Size {
  const { across, down } = rotationOf(transform, size);
  return { width: across, height: down };
}

/** Where a point of the page as it is drawn lies on the transformed page. */
export function toTransformed(transform: PageTransform, size: Size): PointMap {
  const { cos, sin, across, down } = rotationOf(transform, size);
  const { keystone = 0 } = transform;
  return (x, y) => {
    const [dx, dy] = [(x - 0.5) * size.width, (y - 0.5) * size.height];
    const [u, v] = [(dx * cos - dy * sin) / across, (dx * sin + dy * cos) / down];
    // The lower edge keeps its size, so that nothing leaves the page.
    const scale = (1 - Math.abs(keystone) / 2) / (1 + keystone * u);
    return [0.5 + u * scale, 0.5 + v * scale];
  };
}

/** Where a point of the transformed page lies on the page as it is drawn. */
export function toOriginal(transform: PageTransform, size: Size): PointMap {
  const { cos, sin, across, down } = rotationOf(transform, size);
  const { keystone = 0 } = transform;
  return (x, y) => {
    const scale = 1 - Math.abs(keystone) / 2 - keystone * (x - 0.5);
    const [dx, dy] = [((x - 0.5) / scale) * across, ((y - 0.5) / scale) * down];
    return [0.5 + (dx * cos + dy * sin) / size.width, 0.5 + (dy * cos - dx * sin) / size.height];
  };
}
