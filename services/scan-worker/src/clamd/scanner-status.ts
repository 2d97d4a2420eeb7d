import { ConfigError } from '@dpq/runtime';
import type { Clamd } from './clamd.ts';
import type { ScannerVersion } from './replies.ts';

const NO_PROTECTION =
  'clamd has no official signatures, so there is no real malware protection. ' +
  'Run freshclam where clamd runs, then restart clamd.';

/** What is known about clamd, kept current by the worker's dependency probe. */
export class ScannerStatus {
  readonly #clamd: Clamd;
  readonly #allowTestSignatures: boolean;
  #version: ScannerVersion | undefined;

  constructor(clamd: Clamd, options: { allowTestSignatures: boolean }) {
    this.#clamd = clamd;
    this.#allowTestSignatures = options.allowTestSignatures;
  }

  /** Throws while clamd is down or, in production, while its verdict would mean nothing. */
  async probe(): Promise<void> {
    this.#version = await this.#clamd.version();
    if (!this.#version.officialSignatures && !this.#allowTestSignatures) {
      throw new ConfigError(`DPQ_CLAMD_HOST: ${NO_PROTECTION}`);
    }
  }

  /** A clamd that is merely down does not stop the start: the worker waits for it. */
  async checkAtStart(): Promise<void> {
    await this.probe().catch((error: unknown) => {
      if (error instanceof ConfigError) throw error;
    });
  }

  /** As stored with a verdict. */
  get engine(): string {
    const { engine = 'ClamAV', signaturesVersion } = this.#version ?? {};
    return signaturesVersion ? `${engine}/${signaturesVersion}` : engine;
  }

  /** For the registry of workers, from which admin-api reports it. */
  info(): Record<string, unknown> {
    if (!this.#version) return {};
    return {
      scanner: { ...this.#version, warning: this.#version.officialSignatures ? null : NO_PROTECTION },
    };
  }
}
