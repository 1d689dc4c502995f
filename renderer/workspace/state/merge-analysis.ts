// Joins a new analysis to the last: unchanged parts keep their identity, and broken text keeps its last good result.
import type { LevelAnswer, LevelDetail, Outline } from './outline';
import type { Selection } from './store';

function keepIfEqual<Value>(old: Value | undefined, fresh: Value): Value {
  return old !== undefined && JSON.stringify(old) === JSON.stringify(fresh) ? old : fresh;
}

export function mergeOutline(old: Outline, fresh: Outline): Outline {
  const mergeFiles = <File extends { path: string }>(oldFiles: File[], freshFiles: File[]): File[] => {
    const merged = new Map(oldFiles.filter(({ path }) => fresh.kinds.get(path) === 'broken').map((f) => [f.path, f]));
    for (const file of freshFiles) {
      if (merged.has(file.path)) continue;
      const before = oldFiles.find(({ path }) => path === file.path);
      merged.set(file.path, keepIfEqual(before, file));
    }
    const files = [...merged.values()].sort((a, b) => (a.path < b.path ? -1 : 1));
    return files.length === oldFiles.length && files.every((file, index) => file === oldFiles[index])
      ? oldFiles
      : files;
  };
  const sameKinds = JSON.stringify([...old.kinds]) === JSON.stringify([...fresh.kinds]);
  return {
    kinds: sameKinds ? old.kinds : fresh.kinds,
    templates: mergeFiles(old.templates, fresh.templates),
    puzzleFiles: mergeFiles(old.puzzleFiles, fresh.puzzleFiles),
    puzzleMentions: keepIfEqual(old.puzzleMentions, fresh.puzzleMentions),
    diagnostics: keepIfEqual(old.diagnostics, fresh.diagnostics),
  };
}

export function mergeLevel(old: LevelDetail | undefined, fresh: LevelAnswer): LevelDetail {
  const sameLevel = old?.templatePath === fresh.templatePath && old.level === fresh.level ? old : undefined;
  const { revision, problem, sketch } = fresh;
  const mapProblems = keepIfEqual(old?.mapProblems, fresh.mapProblems);
  // A file that does not parse has nothing written.
  const { written, name } = fresh.named ? fresh : (sameLevel ?? fresh);
  const artPlaces = fresh.artPlaces ?? sameLevel?.artPlaces;
  if (sameLevel && !fresh.spec)
    return { ...sameLevel, revision, problem, mapProblems, sketch, artPlaces, written, name };
  return {
    ...fresh,
    mapProblems,
    spec: fresh.spec === 'held' ? sameLevel?.spec : keepIfEqual(sameLevel?.spec, fresh.spec),
    expect: keepIfEqual(sameLevel?.expect, fresh.expect),
    catalogue: keepIfEqual(old?.catalogue, fresh.catalogue),
    art: fresh.art === 'held' ? old?.art : fresh.art,
  };
}

/** Where a list of ids now has its entry `index`, moved or renamed. Undefined if it is gone, or cannot be told from a twin. */
export function placeNow(before: string[], index: number, now: string[]): number | undefined {
  const isRenamed = index >= 0 && now.length === before.length && !before.includes(now[index]!);
  if (isRenamed) return index;
  const placesIn = (ids: string[]) => ids.flatMap((id, place) => (id === before[index] ? place : []));
  const [was, is] = [placesIn(before), placesIn(now)];
  return was.length === is.length ? is[was.indexOf(index)] : undefined;
}

/** It follows a new id, or the form that gave the id would close under the designer's hands. */
function settlePuzzle(
  id: string | undefined,
  path: string | undefined,
  ...outlines: [Outline, Outline]
): string | undefined {
  const [before = [], now = []] = outlines.map(({ puzzleFiles }) =>
    puzzleFiles.find((file) => file.path === path)?.puzzles.map((puzzle) => puzzle.id),
  );
  if (id === undefined || now.includes(id)) return id;
  return now[placeNow(before, before.indexOf(id), now) ?? -1];
}

/** Keeps the selection on something that exists. */
export function settleSelection(selection: Selection, old: Outline, outline: Outline): Selection {
  const templateOf = ({ templates }: Outline) => templates.find(({ path }) => path === selection.templatePath);
  const namesLevel = (from: Outline) => templateOf(from)?.levels.some(({ level }) => level === selection.level);
  const template = templateOf(outline) ?? outline.templates[0];
  // A level that the file never named was chosen on purpose, to see the defaults.
  const levelStands = templateOf(outline) && (namesLevel(outline) || !namesLevel(old));
  const puzzleFile = outline.puzzleFiles.find(({ path }) => path === selection.puzzlesPath) ?? outline.puzzleFiles[0];
  return keepIfEqual(selection, {
    ...selection,
    templatePath: template?.path,
    level: levelStands ? selection.level : (template?.levels[0]?.level ?? selection.level),
    puzzlesPath: puzzleFile?.path,
    puzzleId: settlePuzzle(selection.puzzleId, puzzleFile?.path, old, outline),
  });
}
