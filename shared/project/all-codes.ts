import { BOARD_CODES } from '../conduit/checks/codes';
import { DOCUMENT_CODES } from '../documents/codes';
import type { DiagnosticKind } from '../documents/report';
import { PUZZLE_CODES } from '../puzzles/file/codes';
import { TEMPLATE_CODES } from '../templates/codes';
import { CONDITION_CODES } from '../templates/condition-codes';
import { GENERATOR_CODES } from '../templates/generator-block';
import { MAP_CODES } from '../templates/map-codes';
import { TILESET_CODES } from '../templates/tileset-setting';
import { PROGRESSION_CODES } from '../templates/progression-codes';
import { PROJECT_CODES } from './codes';

/** Every diagnostic code, under its heading in the manual. */
export const ALL_CODES: Record<string, Record<string, DiagnosticKind>> = {
  'Any file': DOCUMENT_CODES,
  'Level templates': TEMPLATE_CODES,
  Progression: PROGRESSION_CODES,
  Maps: MAP_CODES,
  Conditions: CONDITION_CODES,
  Tilesets: TILESET_CODES,
  Generators: GENERATOR_CODES,
  Puzzles: PUZZLE_CODES,
  'Conduit boards': BOARD_CODES,
  'The project': PROJECT_CODES,
};
