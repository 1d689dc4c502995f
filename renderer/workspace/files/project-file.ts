import { applyEdits } from '../../../shared/documents/edit/editable';
import type { SourceFile, TextEdit, TextEncoding } from '../../../shared/documents/types';
import type { Draft, Host, StoredFile } from '../../../shared/host/host';
import { Turns } from '../../../shared/host/turns';
import { InputError, messageOf } from '../../../shared/input-error';
import { FileDraft } from './file-draft';
import { TextBuffer } from '../text/text-buffer';
import type { FileState } from '../state/store';

export interface FileListener {
  textChanged(file: ProjectFile): void;
  stateChanged(file: ProjectFile): void;
  diskChanged(file: ProjectFile): void;
  draftFailed(message: string): void;
  jointEditOf(file: ProjectFile): Draft['jointEdit'];
}

/** One file's text and how it stands to the disk: saving, drafts, reloads and conflicts. */
export class ProjectFile {
  readonly path: string;
  /** Never takes the text of an unreadable file, so no undo can bring replacement characters into a save. */
  readonly buffer: TextBuffer;
  readonly #host: Host;
  readonly #listener: FileListener;
  /** What the edits started from. */
  #stored: StoredFile;
  /** `#stored`'s text as the buffer would hold it. */
  #cleanText: string;
  #encoding: TextEncoding;
  /** Text that comes from the disk must not pass for an unsaved edit, which would open its tab. */
  #isLoading = false;
  #missing = false;
  #conflict: StoredFile | undefined;
  #saveError: string | undefined;
  #isSaving = false;
  readonly #draft: FileDraft;
  /** Saves, drafts and news from the disk take turns, so each starts from the revision that the last one left. */
  readonly #turns = new Turns();

  constructor(stored: StoredFile, host: Host, listener: FileListener) {
    this.path = stored.path;
    this.buffer = new TextBuffer(stored.path, stored.unreadable ? '' : stored.text);
    this.#host = host;
    this.#listener = listener;
    this.#draft = new FileDraft(stored.path, host);
    this.#stored = stored;
    this.#cleanText = this.buffer.text;
    this.#encoding = stored.encoding;
    this.buffer.model.onDidChangeContent(() => this.#isLoading || this.#edited());
  }

  get unsaved(): boolean {
    if (this.#missing || this.#conflict || this.#encoding !== this.#stored.encoding) return true;
    return this.buffer.model.getValueLength() !== this.#cleanText.length || this.buffer.text !== this.#cleanText;
  }

  get isSaving(): boolean {
    return this.#isSaving;
  }

  get state(): FileState {
    return {
      path: this.path,
      encoding: this.#encoding,
      unsaved: this.unsaved,
      unreadable: this.#stored.unreadable?.message,
      missing: this.#missing,
      conflict: this.#conflict,
      saveError: this.#saveError,
      onlyInPage: this.#draft.isBehind,
    };
  }

  get source(): SourceFile {
    return this.#stored.unreadable
      ? this.#stored
      : { path: this.path, text: this.buffer.text, encoding: this.#encoding };
  }

  get savedSource(): SourceFile {
    return this.#conflict ?? this.#stored;
  }

  /** What a save would write. */
  get toStore(): SourceFile {
    return { path: this.path, text: this.buffer.textToStore(this.#stored.text), encoding: this.#encoding };
  }

  setEncoding(encoding: TextEncoding): void {
    this.#encoding = encoding;
    this.#edited();
  }

  /** Resolves with whether the text is now on disk. If not, the state says why. */
  save(): Promise<boolean> {
    return this.#inTurn(async () => {
      this.#isSaving = true;
      try {
        // A revision that differs only in name, as when a file went and came back, is no reason to give up.
        const saved = (await this.#write()) || (await this.#write());
        this.#saveError = undefined;
        return saved;
      } catch (error) {
        this.#saveError = messageOf(error);
        return false;
      } finally {
        this.#isSaving = false;
      }
    });
  }

  /** Makes one edit both on disk and here, or rejects and makes it in neither. Other edits stay unsaved. */
  editAndSave(plan: (file: SourceFile) => TextEdit[]): Promise<void> {
    return this.#inTurn(async () => {
      if (!(await this.#writeEdit(plan)) && !(await this.#writeEdit(plan))) {
        throw new InputError(`${this.path} keeps changing on disk. Try again.`);
      }
    });
  }

  changedOnDisk(onDisk: StoredFile): Promise<unknown> {
    return this.#inTurn(() => this.#meet(onDisk));
  }

  /** Resolves with whether there are edits to keep. */
  removedFromDisk(): Promise<boolean> {
    return this.#inTurn(() => {
      this.#missing = this.unsaved;
      this.#conflict = undefined;
      return this.#missing;
    });
  }

  /** Settles a conflict in favour of the text here, which the next save may then write. */
  keepMine(): Promise<unknown> {
    return this.#inTurn(() => {
      const onDisk = this.#conflict;
      if (onDisk) this.#standOn(onDisk.unreadable ? { ...this.#stored, revision: onDisk.revision } : onDisk);
    });
  }

  /** Goes back to the disk's text. One undo brings the edits back. */
  revert(): Promise<unknown> {
    return this.#inTurn(() => {
      this.#saveError = undefined;
      this.#load(this.#conflict ?? this.#stored);
    });
  }

  restoreDraft(draft: Draft): void {
    this.#draft.adopt(draft);
    if (!this.#missing && (draft.baseRevision !== this.#stored.revision || this.#stored.unreadable)) {
      this.#conflict = this.#stored;
      this.#stored = { ...this.#stored, unreadable: undefined, revision: draft.baseRevision ?? '' };
    }
    this.buffer.replaceAll(draft.text);
    this.#edited();
  }

  markMissing(): void {
    this.#missing = true;
  }

  /** Writes the draft now, or removes it if nothing is unsaved. */
  flushDraft(): Promise<unknown> {
    return this.#inTurn(() => undefined);
  }

  get #baseRevision(): string | null {
    return this.#missing ? null : this.#stored.revision;
  }

  async #write(): Promise<boolean> {
    if (!this.unsaved) return true;
    if (this.#conflict) return false;
    const [cleanText, stored] = [this.buffer.text, this.toStore];
    const result = await this.#host.saveFile({ ...stored, baseRevision: this.#baseRevision });
    if (result.status === 'conflict') return this.#meet(result.onDisk);
    this.#standOn({ ...stored, revision: result.revision }, cleanText);
    return true;
  }

  async #writeEdit(plan: (file: SourceFile) => TextEdit[]): Promise<boolean> {
    // If the text here refuses the edit, its own reason is the one to give.
    plan(this.source);
    const { path, encoding, revision: baseRevision } = this.#stored;
    const text = this.#editedOnDisk(plan);
    const result = await this.#host.saveFile({ path, text, encoding, baseRevision });
    if (result.status === 'conflict') {
      this.#meet(result.onDisk);
      return false;
    }
    const [saved, hasOtherEdits] = [{ path, text, encoding, revision: result.revision }, this.unsaved];
    if (hasOtherEdits) {
      this.#standOn(saved);
      this.buffer.edit(plan(this.source));
    } else this.#load(saved);
    return true;
  }

  #editedOnDisk(plan: (file: SourceFile) => TextEdit[]): string {
    try {
      if (!this.#conflict && !this.#missing) return applyEdits(this.#stored.text, plan(this.#stored));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
    throw new InputError(`Save your edits to ${this.path} first: the file on disk cannot take this change.`);
  }

  /** Takes in what the disk holds now; true if that leaves nothing unsaved. */
  #meet(onDisk: StoredFile): boolean {
    const base = this.#stored;
    const sameText = onDisk.text === base.text && onDisk.encoding === base.encoding && !this.#conflict;
    if (!onDisk.unreadable && !base.unreadable && (onDisk.revision === base.revision || sameText)) {
      this.#standOn(onDisk);
    } else if (!this.unsaved || (!onDisk.unreadable && this.buffer.normalise(onDisk.text) === this.buffer.text)) {
      this.#load(onDisk);
    } else {
      this.#conflict = onDisk;
      this.#listener.diskChanged(this);
    }
    return !this.unsaved;
  }

  #load(onDisk: StoredFile): void {
    this.#isLoading = true;
    if (!onDisk.unreadable) this.buffer.replaceAll(onDisk.text);
    this.#isLoading = false;
    this.#encoding = onDisk.encoding;
    this.#standOn(onDisk, this.buffer.text);
    this.#listener.textChanged(this);
  }

  #standOn(stored: StoredFile, cleanText = this.buffer.normalise(stored.text)): void {
    this.#stored = stored;
    this.#cleanText = cleanText;
    this.#missing = false;
    this.#conflict = undefined;
    this.#listener.diskChanged(this);
  }

  #edited(): void {
    this.#listener.textChanged(this);
    this.#listener.stateChanged(this);
    this.#draft.schedule(this.buffer.model.getValueLength(), () => void this.flushDraft());
  }

  #inTurn<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    return this.#turns.take(async () => {
      try {
        return await work();
      } finally {
        this.#listener.stateChanged(this);
        await this.#syncDraft();
      }
    });
  }

  async #syncDraft(): Promise<void> {
    const jointEdit = this.#listener.jointEditOf(this);
    const edits = this.unsaved
      ? { text: this.buffer.text, baseRevision: this.#baseRevision, encoding: this.#encoding, jointEdit }
      : undefined;
    await this.#draft.write(edits).catch((error: unknown) => this.#listener.draftFailed(messageOf(error)));
    this.#listener.stateChanged(this);
  }
}
