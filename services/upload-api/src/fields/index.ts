import type { Operation } from '../operation.ts';
import { getClassification, listAttachments } from './classification.ts';
import {
  countLosses,
  deleteDocumentType,
  getDocumentTypes,
  listFieldSets,
  putDocumentType,
} from './document-types.ts';
import { listFieldExamples, resetFieldExamples } from './examples.ts';
import { exportOperations } from './exports.ts';
import { estimateFields, rereadFields } from './extract-again.ts';
import { correctFields, deleteFields, downloadFields, getFields, previewWarnings } from './fields.ts';
import { reviewOperations } from './reviews.ts';
import { createRule, deleteRule, getRules, replaceRule } from './rules.ts';

export const fieldOperations: Operation[] = [
  getClassification,
  listAttachments,
  getDocumentTypes,
  putDocumentType,
  countLosses,
  listFieldSets,
  deleteDocumentType,
  getRules,
  createRule,
  replaceRule,
  deleteRule,
  getFields,
  correctFields,
  previewWarnings,
  deleteFields,
  downloadFields,
  estimateFields,
  rereadFields,
  listFieldExamples,
  resetFieldExamples,
  ...reviewOperations,
  ...exportOperations,
];
