import type { PageTransform } from '../elements.ts';

export function toOriginal(
  { turn, skew }: PageTransform,
  { width, height }: { width: number; height: number },
) {
  const angle = ((turn + skew) * Math.PI) / 180;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const across = Math.abs(width * cos) + Math.abs(height * sin);
  const down = Math.abs(width * sin) + Math.abs(height * cos);
  return (x: number, y: number): [number, number] => {
    const [dx, dy] = [(x - 0.5) * across, (y - 0.5) * down];
    return [0.5 + (dx * cos + dy * sin) / width, 0.5 + (dy * cos - dx * sin) / height];
  };
}
