import { inLevel } from '../documents/codes';
import { defineCodes } from '../documents/report';

export const MAP_CODES = defineCodes({
  'map-setting': {
    severity: 'error',
    summary:
      'A `map` has not just one of `file`, `rows` and `areas`, or an entry of its legend is not exactly one thing.',
    example: inLevel('map: {diagonal: true}'),
  },
  'bad-map': {
    severity: 'error',
    summary: 'A map cannot be read, or gives no sound floor. The message names the file and the place.',
    example: inLevel('map: {rows: ["@%>"]}'),
  },
  'doubtful-map': {
    severity: 'warning',
    summary: 'A map may not be read as you meant: it has two starts, say, or a lever that refers to no door.',
    example: inLevel('map: {rows: ["@.@>"]}'),
  },
  'unnamed-on-map': {
    severity: 'error',
    summary: 'Something on a Tiled or LDtk map is in neither `legend` nor `ignore`. The fix writes a guess at each.',
    example: {
      ...inLevel('map: {file: keep.tmx, start: [0, 0], stairs: [1, 0]}'),
      'keep.tmx':
        '<map width="2" height="1" tilewidth="8" tileheight="8">\n  <objectgroup><object type="Torch"/></objectgroup>\n</map>\n',
    },
  },
  'map-note': {
    severity: 'info',
    summary: 'Something on a map was moved off a wall, or only a part of the file was read.',
    example: inLevel('map: {rows: ["@%>"], legend: {"%": [wall, {key: red}]}}'),
  },
});
