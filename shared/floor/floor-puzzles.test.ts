import { describe, expect, test } from 'vitest';
import { proveFloor } from '../library/prove-floor';
import { floorSpecFor } from '../project/floor-spec';
import { mentionAt, planRenamePuzzle } from '../project/puzzle-mentions';
import { levelOne, projectOf, puzzlesJson } from '../project/testing/projects';
import { puzzleGraph } from '../puzzles/graph';
import { floorFor } from '../sources/source';

const RISKY = puzzlesJson({ id: 'Dial', maxAttempts: 1, canReset: false });
const floorNaming = (onDoor: string, onTile = onDoor) => ({
  tiles: ['.....'],
  start: { x: 0, y: 0 },
  stairsDown: { x: 4, y: 0 },
  doors: [{ x: 3, y: 0, puzzleId: onDoor }],
  entities: [{ kind: 'puzzle' as const, type: onTile, x: 1, y: 0 }],
});

test("the library matches ids in any case, and refuses one that the game's list lacks", () => {
  const puzzles = projectOf({ 'puzzles.json': RISKY }).puzzleFiles[0]!.puzzles.map(({ definition }) => definition!);
  expect(proveFloor(floorNaming('dial', 'DIAL'), puzzles).proof.verdict).toBe('at-risk');
  expect(() => proveFloor(floorNaming('dail'), puzzles)).toThrow('Did you mean Dial?');
  expect(proveFloor(floorNaming('dial', 'DIAL')).proof.verdict).toBe('completable');
});

test("so does a program's floor, wherever there is a puzzles.json", async () => {
  const verdictOf = async (id: string, beside: Record<string, string>) => {
    const project = projectOf({ 'levels.yaml': levelOne('generator: {command: [game]}'), ...beside });
    const askProgram = () => Promise.resolve([JSON.stringify(floorNaming(id))]);
    return (await floorFor(floorSpecFor(project, 'levels.yaml', 1), '1', { askProgram })).verdict;
  };
  expect(await verdictOf('dial', { 'puzzles.json': RISKY })).toBe('at-risk');
  expect(await verdictOf('vault', {})).toBe('completable');
  for (const text of [RISKY, puzzlesJson(), puzzlesJson({ id: 'vault', type: 'None' }), '{"puzzles": ['])
    await expect(verdictOf('vault', { 'puzzles.json': text })).rejects.toThrow('"vault" is not defined');
});

describe("a puzzle that a map's field names", () => {
  const object = (type: string, x: number, id: string) =>
    `<object type="${type}" x="${x * 8}" y="0" width="8" height="8"><properties><property name="id" value="${id}"/></properties></object>`;
  const map = `<map width="5" height="1" tilewidth="8" tileheight="8"><objectgroup>${object('Seal', 3, 'dial')}${object('Plinth', 1, 'x')}</objectgroup></map>`;
  const templateWith = (seal: string) =>
    levelOne(
      `map: {file: keep.tmx, start: [0, 0], stairs: [4, 0], legend: {Seal: {door: {puzzle: ${seal}}}, Plinth: {puzzle: Dial}}}`,
    );
  const projectWith = (seal: string) =>
    projectOf({ 'levels.yaml': templateWith(seal), 'keep.tmx': map, 'puzzles.json': RISKY });
  const inMaps = (seal: string) => projectWith(seal).puzzleMentions.filter(({ mapFile }) => mapFile);

  test('is told from one that only the legend names', () => {
    expect(inMaps('$id')).toMatchObject([{ id: 'Dial', mapFile: 'keep.tmx', level: 1 }]);
    expect(inMaps('Dial')).toEqual([]);
  });

  test('is in the graph', () => {
    const project = { ...projectWith('$id'), puzzleMentions: inMaps('$id') };
    expect(puzzleGraph(project, 'puzzles.json').nodes.map(({ kind }) => kind)).toEqual(['level', 'puzzle']);
  });

  test("is not renamed over the map's file name", () => {
    const { puzzleMentions } = projectWith('$id');
    const text = templateWith('$id');
    expect(mentionAt(puzzleMentions, 'levels.yaml', text.indexOf('keep'))).toBeUndefined();
    const edits = planRenamePuzzle(puzzleMentions, inMaps('$id')[0]!, 'sun', () => text);
    expect(edits.flatMap(({ file, start, end }) => (file === 'levels.yaml' ? text.slice(start, end) : []))).toEqual([
      'Dial',
    ]);
  });
});
