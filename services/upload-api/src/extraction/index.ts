import type { Operation } from '../operation.ts';
import { estimateExtraction } from './estimate.ts';
import { getPagePreview, getPageWords, getThumbnail } from './pictures.ts';
import { getElements, listExtractions } from './runs.ts';
import { getSearchablePdf } from './searchable-pdf.ts';
import { startExtraction } from './start.ts';

export const extractionOperations: Operation[] = [
  startExtraction,
  listExtractions,
  estimateExtraction,
  getElements,
  getThumbnail,
  getPagePreview,
  getPageWords,
  getSearchablePdf,
];
