import { filingYear } from '@dpq/classification';
import { attachmentLinks, getServable } from '@dpq/documents';
import { ApiError } from '@dpq/runtime';
import { z } from 'zod';
import { documentInput } from '../documents/read.ts';
import { defineOperation } from '../operation.ts';

export const getClassification = defineOperation({
  id: 'getClassification',
  method: 'GET',
  path: '/documents/:documentId/classification',
  summary: "Get the classifier's verdict on a document",
  tag: 'Classification',
  permission: 'member',
  input: documentInput,
  output: z
    .object({
      docType: z.string().nullable().describe('The type that holds.'),
      locked: z.boolean().describe('A person has set it.'),
      detectedType: z.string(),
      confidence: z.number().describe('Of `detectedType`, from 0 to 1.'),
      suggestedFolder: z.string().nullable(),
      suggestedYear: z
        .string()
        .nullable()
        .describe("What is suggested below the type's folder. Null if a rule names the folder."),
      ruleId: z.uuid().nullable().describe("The tenant's rule that decided."),
    })
    .meta({ id: 'Classification' }),
  handler: ({ caller, input, transaction }) =>
    transaction(async (tx) => {
      const document = await getServable(tx, caller, input.documentId);
      const verdict = await tx
        .selectFrom('classifications')
        .leftJoin('classificationRules as rule', 'rule.id', 'ruleId')
        .selectAll('classifications')
        .select('rule.folder as ruleFolder')
        .where('documentId', '=', document.id)
        .executeTakeFirst();
      if (!verdict) throw new ApiError('NOT_FOUND', 'This document has not been classified.');
      const isRuled = verdict.ruleFolder !== null && verdict.docType === document.docType;
      return {
        ...verdict,
        suggestedYear: isRuled ? null : filingYear(document),
        detectedType: verdict.docType,
        docType: document.docType,
        locked: document.docTypeLocked,
      };
    }),
});

export const listAttachments = defineOperation({
  id: 'listAttachments',
  method: 'GET',
  path: '/documents/:documentId/attachments',
  summary: "List the documents that a mail's attachments became, and the mails that a document came in",
  tag: 'Classification',
  permission: 'member',
  input: documentInput,
  output: z.object({
    attachments: z.array(
      z.object({
        position: z.int(),
        documentId: z
          .uuid()
          .nullable()
          .describe('Null if it was refused, is gone, or is not for you to read.'),
        fileName: z.string().nullable(),
        refusal: z.string().nullable(),
        refusalCode: z.string().nullable(),
      }),
    ),
    mails: z.array(z.object({ documentId: z.uuid(), fileName: z.string() })),
  }),
  handler: ({ caller, input, transaction }) =>
    transaction(async (tx) => {
      const { id } = await getServable(tx, caller, input.documentId);
      return attachmentLinks(tx, caller, id);
    }),
});
