// The art of each door mechanic. Each has a place and a shape of its own, so that any mix of them can be read.
import type { DoorData, DoorRule, Heading } from '../../floor/floor-data';
import { mix, rgb, WHITE, type Rgb } from '../raster/colour';
import { arc, box, diamond, disc, grown, line } from '../raster/outlines';
import type { Shape } from '../raster/rasterise';
import { keyColour, leverColour, type Looks } from './looks';
import { arrowShapes, cogShapes } from './mechanism-art';
import { MARK_COLOURS } from './palette';
import { barrierShapes, plaqueShapes } from './sign-art';
import { askingOf, type Asking, type Moment, type SignedFloor } from './signs';

const { ink, paper, secret, puzzle } = MARK_COLOURS;

export type DrawnDoor = DoorRule & Partial<Pick<DoorData, 'locked' | 'secret'>>;

/** All that an emblem's look depends on, besides its kind. */
interface Detail {
  /** It also stands for the emblem where there is no room for a shape. */
  colour?: Rgb;
  /** The lock uses its key up. */
  spent?: boolean;
  heading?: Heading;
  asking?: Asking;
}

interface Setting {
  floor: SignedFloor;
  looks: Looks;
  moment?: Moment;
}

/** The scale and the corner of a badge. */
export type Corner = [scale: number, x: number, y: number];

interface DoorArt {
  /** The field of the mechanic that it shows. */
  field: keyof DoorRule;
  /** Under the leaf, in place of it, on its middle, or a badge in a corner. A wide door bears its badges once. */
  place: 'under' | 'leaf' | 'middle' | Corner;
  /** Undefined or false for a door without it. */
  detail(door: DrawnDoor, setting: Setting): Detail | false | undefined;
  shapes(detail: Detail): Shape[];
  /** In a legend. */
  label(detail: Detail): string;
}

function conditionArt(field: 'needs' | 'while', draw: (asking: Asking) => Shape[]) {
  return {
    field,
    detail(door: DrawnDoor, { floor, looks, moment }: Setting): Detail | undefined {
      const asking = door[field] && askingOf(floor, door[field], looks, moment);
      return asking && { colour: asking.signs[0]?.colour ?? paper, asking };
    },
    shapes: ({ asking }: Detail) => draw(asking!),
  };
}

const arrowArt = (field: 'oneWay' | 'shortcut', label: string): DoorArt => ({
  field,
  place: 'middle',
  detail: (door) => door[field] && { heading: door[field] },
  shapes: ({ heading = 'e' }) => arrowShapes(field, heading),
  label: () => label,
});

/** From the bottom up. */
export const DOOR_ART = {
  secrecy: {
    field: 'searchDc',
    place: 'under',
    detail: (door) => door.secret && {},
    shapes: secretRing,
    label: () => 'Secret',
  },
  barrier: {
    ...conditionArt('while', barrierShapes),
    place: 'leaf',
    label: ({ asking }) => (asking?.met ? 'Lowered barrier' : 'Barrier'),
  },
  shortcut: arrowArt('shortcut', 'Shortcut'),
  oneWay: arrowArt('oneWay', 'One way'),
  plaque: { ...conditionArt('needs', plaqueShapes), place: [0.58, 0, 0], label: () => 'Needs something' },
  cog: {
    field: 'leverId',
    place: [0.54, 14.7, 14.7],
    detail: ({ leverId }, { looks }) => leverId !== undefined && { colour: leverColour(looks, leverId) },
    shapes: ({ colour = paper }) => cogShapes(colour),
    label: () => 'Opened by a lever',
  },
  seal: {
    field: 'puzzleId',
    place: [0.5, 0, 16],
    detail: ({ puzzleId }) => puzzleId !== undefined && { colour: puzzle },
    shapes: sealShapes,
    label: () => 'Sealed',
  },
  padlock: {
    field: 'keyTag',
    place: [0.56, 15.5, 0],
    detail: ({ locked, keyTag = '', consumesKey }, { looks }) =>
      locked && { colour: keyColour(looks, keyTag), spent: consumesKey },
    shapes: ({ colour = paper, spent }) => padlockShapes(colour, spent),
    label: ({ spent }) => (spent ? 'Uses up a key' : 'Locked'),
  },
} satisfies Record<string, DoorArt>;

/** One mechanic's part of a door's sprite. It can also be drawn alone, for a legend. */
export interface Emblem extends Detail {
  kind: keyof typeof DOOR_ART;
}

export const artOf = ({ kind }: Emblem): DoorArt => DOOR_ART[kind];
export const isEmblem = (sprite: { kind: string }): sprite is Emblem => Object.hasOwn(DOOR_ART, sprite.kind);
export const isBadge = (emblem: Emblem): boolean => Array.isArray(artOf(emblem).place);

const KINDS = Object.keys(DOOR_ART) as Emblem['kind'][];

export function emblemsOf(door: DrawnDoor, setting: Setting): Emblem[] {
  const emblems: Emblem[] = [];
  for (const kind of KINDS) {
    const detail = artOf({ kind }).detail(door, setting);
    if (detail) emblems.push({ kind, ...detail });
  }
  return emblems;
}

function secretRing(): Shape[] {
  // The middle of each quarter, which leaves four gaps.
  const dashes = [0, 1, 2, 3].map((quadrant) => arc(16, 16, 13.4, quadrant).slice(2, -4));
  return [
    { colour: mix(rgb(0x8b46f5), ink, 0.15), outlines: [disc(16, 16, 16)] },
    { colour: mix(secret, WHITE, 0.6), outlines: dashes.flatMap((dash) => line(dash, 2.4)) },
  ];
}

/** One that uses up its key is round, with a minus for a keyhole. */
function padlockShapes(colour: Rgb, spent = false): Shape[] {
  const shackle = [9.5, 15, ...arc(16, 10.5, 6.5, 2), ...arc(16, 10.5, 6.5, 3), 22.5, 15];
  if (spent) {
    return [
      { colour: ink, outlines: [...line(shackle, 8), disc(16, 20, 12)] },
      { colour: mix(colour, WHITE, 0.55), outlines: line(shackle, 3.8) },
      { colour, outlines: [disc(16, 20, 9.8)] },
      { colour: ink, outlines: [box(10, 18.2, 12, 3.8, 1)] },
    ];
  }
  return [
    { colour: ink, outlines: [...line(shackle, 8), box(2, 11.5, 28, 20.5, 5)] },
    { colour: mix(colour, WHITE, 0.55), outlines: line(shackle, 3.8) },
    { colour, outlines: [box(4.5, 14, 23, 15.5, 2.8)] },
    { colour: ink, outlines: [disc(16, 20, 2.7), box(14.7, 20, 2.6, 6.2, 1)] },
  ];
}

function sealShapes(): Shape[] {
  return [
    { colour: ink, outlines: grown(diamond(16, 16, 13.4), 2.6) },
    { colour: puzzle, outlines: [diamond(16, 16, 13.4)] },
    { colour: paper, outlines: [diamond(16, 16, 4.6)] },
  ];
}
