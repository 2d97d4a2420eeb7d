import { ok, type UploadClient } from '@dpq/client';
import { about, type Document, findFields } from '../calls.ts';
import type { ArchivedDocument, ArchivedFields, ArchivedVersion } from '../manifest.ts';

/** Makes the manifest's records from what the API says. People are named, since their ids mean nothing elsewhere. */
export class Records {
  readonly #api: UploadClient;
  readonly #names: Map<string, string>;

  constructor(api: UploadClient, memberNames: Map<string, string>) {
    this.#api = api;
    this.#names = memberNames;
  }

  #nameOf(memberId: string | null): string | null {
    return this.#names.get(memberId ?? '') ?? null;
  }

  #named<Correction extends { correctedBy: string | null }>(correction: Correction | null) {
    return correction && { ...correction, correctedBy: this.#nameOf(correction.correctedBy) };
  }

  async #review(reviewId: string): Promise<ArchivedFields['review']> {
    const { state, reason, decidedBy, decidedAt } = await ok(
      this.#api.GET('/api/v1/reviews/{reviewId}', { params: { path: { reviewId } } }),
    );
    return { state, reason, decidedBy: this.#nameOf(decidedBy), decidedAt };
  }

  async #fields({ id, enrichment }: Document): Promise<ArchivedFields | null | undefined> {
    const found = await findFields(this.#api, id);
    if (!found) return enrichment === 'done' ? null : undefined;
    const values = Object.entries(found.fields).map(([key, field]) => {
      const { value, source, confidence, locked, original, correctedBy, correctedAt } = field;
      const correction = locked && this.#named({ original, correctedBy, correctedAt });
      return [key, { value, source, confidence, corrected: locked, ...correction }] as const;
    });
    return {
      isInvoice: found.isInvoice,
      values: Object.fromEntries(values),
      ...(found.isInvoice && {
        lines: found.lines.map(({ description, quantity, unitPrice, amount }) => ({
          description,
          quantity,
          unitPrice,
          amount,
        })),
        linesCorrection: this.#named(found.linesCorrection),
        taxes: found.taxes,
        taxesCorrection: this.#named(found.taxesCorrection),
      }),
      review: found.review && (await this.#review(found.review.id)),
    };
  }

  async version(document: Document, path: string): Promise<ArchivedVersion> {
    const { id, version, status, fileName, mediaType, size, createdAt, source, sourceName } = document;
    const { docType, documentDate, setBy, splitState, stackId, stackPages } = document;
    return {
      id,
      version,
      status,
      path,
      fileName,
      mediaType,
      size,
      sha256: document.sha256!,
      createdAt,
      uploadedBy: this.#nameOf(document.uploaderId),
      source,
      sourceName,
      splitState,
      stackId,
      stackPages,
      docType,
      documentDate,
      correspondent: document.correspondent?.name ?? null,
      setBy: { docType: setBy.docType, documentDate: setBy.documentDate, correspondent: setBy.correspondent },
      fields: await this.#fields(document),
    };
  }

  async document(current: Document, versions: ArchivedVersion[]): Promise<ArchivedDocument> {
    const { seriesId, title, folder, tags, visibility, externalId, metadata } = current;
    const { items } = await ok(this.#api.GET('/api/v1/documents/{documentId}/notes', about(current.id)));
    const notes = items.map(({ text, origin, authorId, createdAt }) => ({
      text,
      ...(origin ?? { author: this.#nameOf(authorId), writtenAt: createdAt }),
    }));
    return { id: seriesId, title, folder, tags, visibility, externalId, metadata, versions, notes };
  }
}
