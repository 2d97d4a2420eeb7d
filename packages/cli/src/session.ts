import { type AdminClient, createAdminClient, createUploadClient, type UploadClient } from '@dpq/client';
import type { Environment } from '@dpq/local-system';
import {
  type ApiName,
  clientOptions,
  type Endpoint,
  findEndpoint,
  suggestsWrongAddress,
  verifyEndpoint,
} from './endpoint.ts';
import { EXIT } from './exit.ts';
import { printableJson } from './terminal/printable.ts';

/** What a command works with: the environment, the APIs and the output. */
export class Session {
  readonly environment: Environment;
  json = false;
  /** For a command that prints its result and has still not wholly succeeded. */
  exitCode: number = EXIT.ok;
  #used: [ApiName, Endpoint] | undefined;

  constructor(environment: Environment) {
    this.environment = environment;
  }

  endpoint(api: ApiName): Endpoint {
    this.#used = [api, findEndpoint(api, this.environment)];
    return this.#used[1];
  }

  get api(): UploadClient {
    return createUploadClient(clientOptions(this.endpoint('upload')));
  }

  get admin(): AdminClient {
    return createAdminClient(clientOptions(this.endpoint('admin')));
  }

  /** The error of a command, or what lies behind it if the command has called the wrong address. */
  async causeOf(error: unknown): Promise<unknown> {
    if (!this.#used || !suggestsWrongAddress(error)) return error;
    return verifyEndpoint(...this.#used).then(
      () => error,
      (cause: unknown) => cause,
    );
  }

  /** Prints a result: as it is for `--json`, else as `describe` words it for people. */
  print<Result>(result: Result, describe: (result: Result) => string): void {
    console.log(this.json ? printableJson(result) : describe(result));
  }
}
