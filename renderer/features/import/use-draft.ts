// The map being imported: which one, its files, and its settings so far.
import { useCallback, useEffect, useMemo, useState } from 'react';
import type { SourceFile } from '../../../shared/documents/types';
import { folderOf, pathFrom, pathTo } from '../../../shared/maps/readers/map-files';
import { CATALOGUE_FILES, fileNameOf, isNamed, PINS_FILE, PUZZLES_FILE } from '../../../shared/project/paths';
import type { MapSettings } from '../../../shared/templates/map-settings';
import { boardFilesIn } from '../../../shared/project/link-boards';
import { mapFilesIn } from '../../../shared/templates/named-files';
import { host } from '../../base/host/client';
import { useAnswer } from '../../base/workers/use-answer';
import { allFiles, sourceOf } from '../../workspace/files/files';
import { workspace } from '../../workspace/state/store';
import { isMap, useReceiver } from './dropped-files';
import { gatherDropped, gatherInPlace, type Gathered } from './gather-files';
import { placesLinkedFrom, rankAsEntry } from './linked-files';
import type { Origin } from './map-chooser';
import { newLevelIn, templateOf, type Target } from './target';
import type { TrialRequest } from './try-map';
import { isImageFile } from '../../../shared/documents/limits';

/** What the dialog opens with: dropped files, a level's own map, or neither. */
export interface Opening {
  files?: SourceFile[];
  /** The new level that is to take the map. By default the first free one. */
  target?: Target;
  existing?: { target: Target; settings: MapSettings };
}

interface Draft extends Pick<TrialRequest, 'settings' | 'changes'> {
  origin?: Origin;
  target: Target;
}

const readMaps = (paths: string[]) => host.readMaps({ paths });
const isText = (path: string): boolean => /\.txt$/i.test(path);

/** A text file may be only a note that lay beside the map. */
const textLast = (paths: string[]): string[] => paths.toSorted((a, b) => Number(isText(a)) - Number(isText(b)));
const mapsAmong = (files: SourceFile[]): string[] =>
  textLast(
    files
      .filter(isMap)
      .sort((a, b) => rankAsEntry(a) - rankAsEntry(b))
      .map(({ path }) => path),
  );

const listMaps = async () =>
  textLast([...(await host.listMaps()), ...mapsAmong(allFiles().map(({ source }) => source))]);

function firstDraft({ files = [], target: asked = newLevelIn(), existing }: Opening): Draft {
  if (!existing) {
    const [path] = mapsAmong(files);
    return { origin: path ? { from: 'dropped', path } : undefined, target: asked, settings: {}, changes: {} };
  }
  const { target, settings } = existing;
  const origin: Origin = settings.file
    ? { from: 'project', path: pathFrom(target.templatePath, settings.file) }
    : { from: 'rows', path: `${settings.areas ? 'Areas' : 'Rows'} of level ${target.level}` };
  return { origin, target, settings: { ...settings, legend: settings.legend ?? {} }, changes: {} };
}

/** All else that a level's floor may depend on, such as its puzzles and its drawn rooms. */
async function companionsOf(templatePath: string, read: typeof readMaps): Promise<SourceFile[]> {
  const beside = allFiles()
    .filter(({ path }) => folderOf(path) === folderOf(templatePath))
    .filter(({ path }) => isNamed(path, PUZZLES_FILE, PINS_FILE, ...CATALOGUE_FILES));
  const boards = beside.flatMap(({ source }) => boardFilesIn(source)).flatMap((path) => sourceOf(path) ?? []);
  return [...beside.map(({ source }) => source), ...boards, ...(await read(mapFilesIn(templateOf(templatePath))))];
}

function requestOf(
  { target, settings, changes }: Draft,
  { path, files }: Gathered,
  companions: SourceFile[],
): TrialRequest {
  const { templatePath, level } = target;
  const isAsWritten =
    settings.rows ?? settings.areas ?? (settings.file && pathFrom(templatePath, settings.file) === path);
  return {
    template: templateOf(templatePath),
    level,
    seed: workspace().selection.seed,
    files: [
      ...companions.filter((one) => !files.some((file) => file.path === one.path)),
      ...files.filter((file) => !isImageFile(file.path)),
    ],
    settings: isAsWritten ? settings : { ...settings, file: pathTo(templatePath, path) },
    changes,
  };
}

/** A new object whenever a file has changed on disk, for what has been read to be read again. */
function useDisk() {
  const [disk, setDisk] = useState({ listMaps, readMaps });
  useEffect(
    () =>
      host.subscribe(({ type }) => {
        if (type === 'maps-changed' || type === 'file-changed' || type === 'file-removed')
          setDisk({ listMaps, readMaps });
      }),
    [],
  );
  return disk;
}

export function useDraft(opening: Opening) {
  const [first] = useState(() => firstDraft(opening));
  const [draft, setDraft] = useState(first);
  const [dropped, setDropped] = useState(opening.files ?? []);
  const { origin, target } = draft;
  const disk = useDisk();
  const { last: maps, error: listingError } = useAnswer(useCallback(() => disk.listMaps(), [disk]));

  /** Another map starts afresh, and leaves the level that was being edited as it is. */
  const choose = (next: Origin) =>
    setDraft((last) => {
      if (opening.existing && next.from === first.origin?.from && next.path === first.origin.path) return first;
      const isUnchosen = opening.existing && last.target === first.target;
      return { origin: next, target: isUnchosen ? newLevelIn() : last.target, settings: {}, changes: {} };
    });

  const folder = `${folderOf(target.templatePath)}maps/`;
  const gather = useCallback(async (): Promise<Gathered | undefined> => {
    if (!origin || !maps) return undefined;
    if (origin.from === 'rows') return { path: '', files: [], copies: [], missing: [] };
    if (origin.from === 'project') return gatherInPlace(origin.path, dropped, disk.readMaps);
    return gatherDropped(
      dropped.find(({ path }) => path === origin.path)!,
      dropped,
      { maps, folder, read: disk.readMaps },
    );
  }, [origin, maps, dropped, folder, disk]);
  const { value: gathered, error } = useAnswer(gather);
  const { templatePath } = target;
  const companions = useAnswer(useCallback(() => companionsOf(templatePath, disk.readMaps), [templatePath, disk]));
  const request = useMemo(
    () => gathered && companions.value && requestOf(draft, gathered, companions.value),
    [draft, gathered, companions.value],
  );

  function receive(files: SourceFile[]) {
    setDropped((last) => [...last.filter(({ path }) => !files.some((file) => file.path === path)), ...files]);
    const names = mapsAmong(files);
    const isCurrent = origin?.from === 'dropped' && names.includes(origin.path);
    // A map that this one leads to, or that its world lists, joins it.
    const linked = gathered?.files.flatMap((file) => placesLinkedFrom(file, gathered.path, files)) ?? [];
    const isAwaited = [...(gathered?.missing ?? []), ...linked].some((path) => names.includes(fileNameOf(path)));
    if (names[0] && !isCurrent && !isAwaited) choose({ from: 'dropped', path: names[0] });
  }
  useEffect(() => {
    useReceiver.setState({ receive });
    return () => useReceiver.setState({ receive: undefined });
  });

  const origins: Origin[] = [
    ...(opening.existing ? [first.origin!] : []),
    ...mapsAmong(dropped).map((path): Origin => ({ from: 'dropped', path })),
    ...(maps ?? []).map((path): Origin => ({ from: 'project', path })),
  ];
  return {
    ...draft,
    origins,
    gathered,
    error: listingError ?? error ?? companions.error,
    request,
    isEditing: opening.existing !== undefined && origin === first.origin && target === first.target,
    choose,
    receive,
    setTarget: (next: Target) => setDraft((last) => ({ ...last, target: next })),
    changeSettings: (change: MapSettings) =>
      setDraft((last) => ({ ...last, settings: { ...last.settings, ...change } })),
    changeRole: (name: string, value: Draft['changes'][string]) =>
      setDraft((last) => ({ ...last, changes: { ...last.changes, [name]: value } })),
  };
}
