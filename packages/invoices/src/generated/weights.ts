export const WEIGHTS: Record<string, Record<string, number>> = {};
