import { join } from 'node:path';
import type * as v from 'valibot';
import type { Draft } from '../../shared/host/host';
import { STATE_ENTRY } from './arguments';
import { Drafts } from './drafts';
import { listRecords, nameFor, readRecord, writeRecord } from './records';
import { Turns } from '../../shared/host/turns';

/** One person's drafts and view state for one project. */
export class PersonalData {
  readonly #stateFolder: string;
  readonly #drafts: Drafts;
  readonly #turns = new Turns();

  constructor(dataFolder: string, projectFolder: string, hasPage = () => true) {
    const folder = join(dataFolder, 'projects', nameFor(projectFolder));
    this.#stateFolder = join(folder, 'state');
    this.#drafts = new Drafts(join(folder, 'drafts'), hasPage);
  }

  load(): Promise<{ drafts: Draft[]; state: Record<string, unknown> }> {
    return this.#turns.take(async () => {
      const entries: [string, unknown][] = [];
      for (const name of await listRecords(this.#stateFolder)) {
        const entry = await readRecord(join(this.#stateFolder, name), STATE_ENTRY);
        if (entry) entries.push([entry.key, entry.value]);
      }
      return { drafts: await this.#drafts.recover(), state: Object.fromEntries(entries) };
    });
  }

  saveDraft(draft: Draft): Promise<void> {
    return this.#turns.take(() => this.#drafts.save(draft));
  }

  discardDraft(path: string): Promise<void> {
    return this.#turns.take(() => this.#drafts.discard(path));
  }

  writeState(entry: v.InferOutput<typeof STATE_ENTRY>): Promise<void> {
    const file = join(this.#stateFolder, `${nameFor(entry.key)}.json`);
    return this.#turns.take(() => writeRecord(file, entry.value === null ? null : entry));
  }

  async close(): Promise<void> {
    await this.#turns.finish();
    this.#drafts.close();
  }
}
