import { basename } from 'node:path';
import type {
  Draft,
  ExportOutcome,
  ExportProgress,
  ExportRequest,
  Host,
  HostEvent,
  ListedKind,
  NewFile,
  SaveRequest,
  SaveResult,
  Session,
  StoredFile,
} from '../../shared/host/host';
import type { Trust, TrustAnswer } from '../../shared/host/programs';
import { InputError } from '../../shared/input-error';
import type { ProgramName, ProgramOrder } from '../../shared/sources/program/protocol';
import { exportProject, type ExportControl } from '../export/run-export';
import { gameAbove } from '../files/companions';
import { projectAt, type ProjectChoice } from './choose-project';
import { addMaps, listMaps } from './imported-maps';
import { PersonalData } from './personal-data';
import { ProjectFolder } from './project-folder';
import { recentProjects, rememberProject } from './recent-projects';
import { TrustedPrograms } from './trusted-programs';

export type Exporter = (
  folder: string,
  request: ExportRequest,
  destination: string,
  control: ExportControl,
) => Promise<ExportOutcome>;

/** What differs between the desktop and a browser. Every place outside the project comes from here. */
export interface Shell {
  kind: Session['shell'];
  emit(event: HostEvent): void;
  /** Finds a place for an export, has `write` fill it, and hands it to the user. */
  deliverExport(
    suggestedName: string,
    write: (destination: string) => Promise<ExportOutcome>,
    asFolder?: boolean,
  ): Promise<ExportOutcome>;
  /** Absent where the project is fixed. */
  pickFolder?(): Promise<string | undefined>;
  /** A server outlives a page, and another page may then offer its drafts. */
  isOpen?: (page: string) => boolean;
  sessionOpened?(session: Session): void;
}

export interface HostOptions {
  project: ProjectChoice;
  dataFolder: string;
  shell: Shell;
  exporter?: Exporter;
}

interface OpenedProject extends ProjectChoice {
  files: ProjectFolder;
  personal: PersonalData;
  programs: TrustedPrograms;
}

/** The host of one window, or of a server's pages. It trusts its arguments: transports reach it through `answerCall`. */
export class ProjectHost implements Host {
  readonly #options: HostOptions;
  readonly #orders = new Map<string, AbortController>();
  #project: OpenedProject;
  #nextProject: ProjectChoice | undefined;
  #export: { control: AbortController; outcome: Promise<ExportOutcome> } | undefined;

  constructor(options: HostOptions) {
    this.#options = options;
    this.#project = this.#open(options.project);
  }

  get folder(): string {
    return this.#project.folder;
  }

  async openSession(_none?: undefined, page?: string): Promise<Session> {
    const { dataFolder, shell } = this.#options;
    const next = this.#nextProject;
    this.#nextProject = undefined;
    if (next) {
      await this.close();
      this.#project = this.#open(next);
    }
    const { folder, initialPath, files, personal } = this.#project;
    const [listing, remembered, outerGame] = await Promise.all([files.list(), personal.load(page), gameAbove(folder)]);
    await rememberProject(dataFolder, folder);
    const session = {
      shell: shell.kind,
      project: { name: basename(folder) || folder, folder, initialPath, outerGame, ...listing, ...remembered },
      recentFolders: await recentProjects(dataFolder),
    };
    shell.sessionOpened?.(session);
    return session;
  }

  saveFile(request: SaveRequest): Promise<SaveResult> {
    return this.#project.files.save(request);
  }

  readMaps({ paths }: { paths: string[] }): Promise<StoredFile[]> {
    return this.#project.files.readMaps(paths);
  }

  listMaps(request?: { kind: ListedKind }): Promise<string[]> {
    return listMaps(this.folder, request?.kind);
  }

  addMaps({ files }: { files: NewFile[] }): Promise<void> {
    return addMaps(this.folder, files);
  }

  saveDraft(draft: Draft, page?: string): Promise<void> {
    return this.#project.personal.saveDraft(draft, page);
  }

  discardDraft({ path }: { path: string }, page?: string): Promise<void> {
    return this.#project.personal.discardDraft(path, page);
  }

  writeState(entry: { key: string; value: unknown }): Promise<void> {
    return this.#project.personal.writeState(entry);
  }

  async runExport(request: ExportRequest): Promise<ExportOutcome> {
    if (this.#export) throw new InputError('Another export is still running. Wait for it, or cancel it.');
    const { shell, exporter = exportProject } = this.#options;
    const { folder, programs } = this.#project;
    const control = new AbortController();
    const { signal } = control;
    const onProgress = (progress: ExportProgress) => shell.emit({ type: 'export-progress', progress });
    const askProgram = (order: ProgramOrder) => programs.ask(order, signal);
    const name = `${basename(folder) || 'project'}-${request.target}.zip`;
    const outcome = shell.deliverExport(
      name,
      async (destination) =>
        signal.aborted
          ? { status: 'cancelled' }
          : exporter(folder, request, destination, { onProgress, signal, askProgram }),
      request.asFolder,
    );
    this.#export = { control, outcome };
    try {
      return await outcome;
    } finally {
      this.#export = undefined;
    }
  }

  /** Resolves once the export has cleared up after itself. */
  async cancelExport(): Promise<void> {
    this.#export?.control.abort();
    await this.#export?.outcome.catch(() => undefined);
  }

  readTrust(): Promise<TrustAnswer[]> {
    return this.#project.programs.answers();
  }

  answerTrust(answer: ProgramName & { trust: Trust | null }): Promise<void> {
    return this.#project.programs.answer(answer);
  }

  askProgram({ id, order }: { id: string; order: ProgramOrder }): Promise<string[]> {
    const control = new AbortController();
    this.#orders.set(id, control);
    return this.#project.programs.ask(order, control.signal).finally(() => this.#orders.delete(id));
  }

  cancelOrder({ id }: { id: string }): Promise<void> {
    return Promise.resolve(this.#orders.get(id)?.abort());
  }

  restartPrograms(): Promise<void> {
    return this.#project.programs.restart();
  }

  async openFolder({ recent }: { recent?: string }): Promise<boolean> {
    const { shell, dataFolder } = this.#options;
    if (!shell.pickFolder) throw new InputError('In a browser, run "portcullis edit FOLDER" to open another project.');
    if (recent !== undefined && !(await recentProjects(dataFolder)).includes(recent)) {
      throw new InputError(`${recent} is not a recent project, or has been moved.`);
    }
    const picked = recent ?? (await shell.pickFolder());
    const choice = picked === undefined ? undefined : await projectAt(picked);
    this.#nextProject = choice?.folder === this.folder ? undefined : choice;
    return this.#nextProject !== undefined;
  }

  /** Lets the writes under way finish. */
  async close(): Promise<void> {
    await Promise.all([
      this.cancelExport(),
      this.#project.files.close(),
      this.#project.personal.close(),
      this.#project.programs.close(),
    ]);
  }

  #open(choice: ProjectChoice): OpenedProject {
    const { shell, dataFolder } = this.#options;
    return {
      ...choice,
      files: new ProjectFolder(choice.folder, (event) => shell.emit(event), choice.initialPath),
      programs: new TrustedPrograms(dataFolder, choice.folder, (event) => shell.emit(event)),
      personal: new PersonalData(dataFolder, choice.folder, shell.isOpen),
    };
  }
}
