// The page is not trusted: every argument is checked here before the host sees it.
import * as v from 'valibot';
import type { Host } from '../../shared/host/host';
import type { Reply } from '../../shared/host/transport';
import { messageOf } from '../../shared/input-error';
import { refuseMapPath, refusePath } from '../files/project-paths';

const pathBy = (refuse: typeof refusePath) =>
  v.pipe(
    v.string(),
    v.check(
      (path) => !refuse(path),
      ({ input }) => refuse(input)!,
    ),
  );
const PATH = pathBy(refusePath);
const REVISION = v.nullable(v.string());
const INTEGER = v.pipe(v.number(), v.safeInteger());
const COUNT = v.pipe(INTEGER, v.minValue(0));

const ENCODING = v.picklist(['utf-8', 'utf-8-bom', 'utf-16le-bom', 'utf-16be-bom']);
const EDITED = { path: PATH, text: v.string(), baseRevision: REVISION };
const JOINT_EDIT = v.object({ name: v.string(), paths: v.array(v.string()) });
const DRAFT = v.object({ ...EDITED, encoding: v.optional(ENCODING), jointEdit: v.optional(JOINT_EDIT) });
/** A stored draft may name an encoding that is no longer written. Its text is what matters. */
export const STORED_DRAFT = v.object({ ...DRAFT.entries, encoding: v.fallback(v.optional(ENCODING), undefined) });
export const STATE_ENTRY = v.object({ key: v.pipe(v.string(), v.nonEmpty()), value: v.unknown() });

const PROGRAM_NAME = {
  folder: v.pipe(
    v.string(),
    v.check(
      (folder) => /^$|\/$/.test(folder) && !refusePath(`${folder}levels.yaml`),
      'A program runs in a folder of the project.',
    ),
  ),
  command: v.pipe(v.array(v.string()), v.nonEmpty()),
};
const TRUST = v.picklist(['trusted', 'refused']);
export const TRUST_ANSWER = v.object({ ...PROGRAM_NAME, trust: TRUST });
const PROGRAM_ORDER = v.object({
  ...PROGRAM_NAME,
  timeout: v.pipe(v.number(), v.gtValue(0), v.maxValue(3600)),
  template: v.object({ name: v.pipe(PATH, v.excludes('/')), text: v.string() }),
  level: INTEGER,
  settings: v.unknown(),
  seeds: v.array(v.string()),
});

const EXPORT_REQUEST = v.variant('target', [
  v.object({
    target: v.literal('bundle'),
    templatePath: PATH,
    levels: v.optional(v.array(INTEGER)),
    seeds: v.union([v.literal('pinned'), v.object({ from: INTEGER, to: INTEGER })]),
    daily: v.optional(v.object({ from: v.string(), days: COUNT })),
    where: v.optional(v.string()),
    force: v.boolean(),
    strict: v.optional(v.boolean()),
    asFolder: v.optional(v.boolean()),
    formats: v.optional(v.array(v.string())),
    runtime: v.optional(v.boolean()),
  }),
  v.object({
    target: v.literal('daily'),
    asFolder: v.optional(v.boolean()),
    options: v.object({
      size: v.optional(COUNT),
      difficulty: v.optional(v.picklist(['easy', 'medium', 'hard'])),
    }),
  }),
]);

const ARGUMENTS: { [Method in keyof Host]: v.GenericSchema<Parameters<Host[Method]>[0]> } = {
  openSession: v.undefined(),
  saveFile: v.object({ ...EDITED, encoding: ENCODING }),
  saveDraft: DRAFT,
  discardDraft: v.object({ path: PATH }),
  writeState: STATE_ENTRY,
  readMaps: v.object({ paths: v.array(v.string()) }),
  listMaps: v.optional(v.object({ kind: v.picklist(['map', 'tileset']) })),
  addMaps: v.object({
    files: v.array(v.object({ path: pathBy(refuseMapPath), text: v.string(), encoding: ENCODING })),
  }),
  runExport: EXPORT_REQUEST,
  cancelExport: v.undefined(),
  readTrust: v.undefined(),
  answerTrust: v.object({ ...PROGRAM_NAME, trust: v.nullable(TRUST) }),
  askProgram: v.object({ id: v.string(), order: PROGRAM_ORDER }),
  cancelOrder: v.object({ id: v.string() }),
  restartPrograms: v.undefined(),
  openFolder: v.object({ recent: v.optional(v.string()) }),
};

const isMethod = (name: unknown): name is keyof Host => typeof name === 'string' && Object.hasOwn(ARGUMENTS, name);

type Answerer = Record<keyof Host, (argument: never, page?: string) => Promise<unknown>>;

/** The one way in for both transports. `page` says which browser tab asks. Never rejects. */
export async function answerCall(host: Answerer, method: unknown, argument: unknown, page?: string): Promise<Reply> {
  if (!isMethod(method)) return { ok: false, message: 'The host has no such call.' };
  const checked = v.safeParse(ARGUMENTS[method], argument, { abortEarly: true });
  if (!checked.success) {
    const [issue] = checked.issues;
    const where = `Wrong ${v.getDotPath(issue) ?? 'argument'} for ${method}. `;
    return { ok: false, message: (issue.type === 'check' ? '' : where) + issue.message };
  }
  try {
    return { ok: true, value: await host[method](checked.output as never, page) };
  } catch (error) {
    return { ok: false, message: messageOf(error) };
  }
}
