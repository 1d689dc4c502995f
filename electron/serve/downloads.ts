import { randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { mkdtemp, rm, stat } from 'node:fs/promises';
import type { ServerResponse } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { ExportOutcome } from '../../shared/host/host';
import { Refusal } from './guard';

export const DOWNLOAD_ROUTE = '/api/download/';

const percentEncode = (name: string) => Buffer.from(name).toString('hex').replaceAll(/../g, '%$&');

/** Holds the latest export in a temporary folder for the browser to fetch. */
export class Downloads {
  #latest: { route: string; folder: string; name: string } | undefined;

  async prepare(name: string, query: string, write: (path: string) => Promise<ExportOutcome>): Promise<ExportOutcome> {
    await this.clear();
    const folder = await mkdtemp(join(tmpdir(), 'portcullis-export-'));
    const route = DOWNLOAD_ROUTE + randomUUID();
    this.#latest = { route, folder, name };
    let outcome: ExportOutcome | undefined;
    try {
      outcome = await write(join(folder, name));
      return outcome.status === 'written' ? { ...outcome, place: name, downloadUrl: route + query } : outcome;
    } finally {
      if (outcome?.status !== 'written') await this.clear();
    }
  }

  async send(route: string, response: ServerResponse): Promise<void> {
    if (route !== this.#latest?.route) throw new Refusal(404, 'This export is no longer kept. Export again.');
    const { folder, name } = this.#latest;
    response.writeHead(200, {
      'Content-Type': 'application/zip',
      'Content-Length': (await stat(join(folder, name))).size,
      'Content-Disposition': `attachment; filename*=UTF-8''${percentEncode(name)}`,
    });
    await pipeline(createReadStream(join(folder, name)), response);
  }

  async clear(): Promise<void> {
    const folder = this.#latest?.folder;
    this.#latest = undefined;
    if (folder) await rm(folder, { recursive: true, force: true }).catch(() => undefined);
  }
}
