// The floors on the page of `--report`.
import { tilesChanged } from '../../../shared/analysis/check/floor-changes';
import type { FloorData, Point } from '../../../shared/floor/floor-data';
import { looksFrom } from '../../../shared/picture/floor/looks';
import { floorPng } from '../../../shared/picture/floor/render-floor';
import { artFor, catalogueFor } from '../../../shared/project/floor-spec';
import type { Project } from '../../../shared/project/types';
import type { AskProgram } from '../../../shared/sources/program/protocol';
import { floorFor } from '../../../shared/sources/source';
import { markup, type Markup } from './markup';
import type { CheckedLevel } from './run-check';

/** Of each kind, on the whole page. */
const MOST_FLOORS = 60;
const LONGEST_SIDE = 1280;
/** Where more of a floor differs, outlines would only hide it. */
const MOST_SHARE_OUTLINED = 0.1;

function outlines(tiles: Point[], { width, height }: FloorData): Markup | false {
  if (tiles.length > MOST_SHARE_OUTLINED * width * height) return false;
  const path = tiles.map(({ x, y }) => `M${x} ${y}h1v1h-1z`).join('');
  return markup`<svg viewBox="0 0 ${width} ${height}" aria-hidden="true"><path d="${path}"/></svg>`;
}

/** Draws floors until the page has enough of them, and after that gives nothing. */
export class ReportPictures {
  #pairsLeft = MOST_FLOORS;
  #failuresLeft = MOST_FLOORS;

  constructor(
    private readonly project: Project,
    private readonly askProgram?: AskProgram,
  ) {}

  async ofFailure(level: CheckedLevel, seed: string): Promise<Markup | undefined> {
    if (this.#failuresLeft-- <= 0) return undefined;
    const floor = (await floorFor(level.work!.spec, seed, { askProgram: this.askProgram })).data();
    return this.#figure(level, floor, `Seed ${seed}`);
  }

  async beforeAndAfter(level: CheckedLevel, seed: string): Promise<Markup | undefined> {
    if (this.#pairsLeft-- <= 0) return undefined;
    const { spec, before } = level.work!;
    const was = (await floorFor(before!, seed, { askProgram: this.askProgram })).data();
    const is = (await floorFor(spec, seed, { askProgram: this.askProgram })).data();
    const changed = tilesChanged(was, is);
    return markup`${this.#figure(level, was, 'Before', changed)}${this.#figure(level, is, 'After', changed)}`;
  }

  /** Always in today's art, so that only the floors differ. */
  #figure({ templatePath, level }: CheckedLevel, floor: FloorData, title: string, changed?: Point[]): Markup {
    const looks = looksFrom(catalogueFor(this.project, templatePath), artFor(this.project, templatePath, level));
    const tileSize = Math.min(24, LONGEST_SIDE / Math.max(floor.width, floor.height));
    const png = Buffer.from(floorPng(floor, looks, { tileSize })).toString('base64');
    const caption = `${title}: ${floor.proof.verdict}`;
    return markup`<figure><figcaption>${caption}</figcaption><div class="floor">
<img alt="${`The floor of level ${level}, seed ${floor.seed}`}" src="data:image/png;base64,${png}">
${changed && outlines(changed, floor)}</div></figure>`;
  }
}
