// The library: all that `import … from 'portcullis-editor'` gives. Later releases must keep every name here working.

export { InputError } from './input-error';
export { keysHeld, namesHeld, startPlay, switchState, type PlayState } from './floor/rules/play-state';
export { step, type Move, type Refusal, type StepResult } from './floor/rules/step';
export { carryKeys } from './library/carry-keys';
export { conditionHolds } from './library/condition-holds';
export { generateBoard } from './library/generate-board';
export { loadProject, type Diagnostic, type LoadedProject, type ProjectBoards } from './library/load-project';
export { placeOf, type Place } from './library/place-of';
export { proveFloor, repairFloor, type ProvedFloor } from './library/prove-floor';
export { readBundle, verifyBundle } from './library/read-bundle';
export { startPuzzles, type PuzzleOptions, type PuzzleReply, type PuzzleSession } from './library/start-puzzles';
export { tiledMapOf, type TiledMap } from './library/tiled-map-of';

export type { Bundle } from './bundle/bundle';
export type { BoardListing, FloorListing, Manifest } from './bundle/manifest';
export type { ConduitDescriptor } from './conduit/descriptor';
export type { ConduitOptions } from './conduit/options';
export type {
  AreaData,
  BlockedStep,
  Condition,
  ConnectionData,
  DoorData,
  EntityData,
  EntityKind,
  FloorData,
  Heading,
  LinkData,
  Point,
  ProofData,
  ProofStep,
  RoomData,
  Switches,
  TerrainRule,
  Verdict,
} from './floor/floor-data';
export type { FloorEdit } from './floor/repair/edits';
export type { Repair } from './floor/repair/repairs';
export type { Direction } from './floor/rules/directions';
export type { PlayableFloor } from './floor/rules/lookup';
export type { GivenFloor } from './floor/floor-data';
export type { PuzzleDefinition } from './puzzles/definition';
export type { PuzzleState } from './puzzles/puzzle';
