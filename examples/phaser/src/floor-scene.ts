// Joins the keyboard, the visit and the pictures.
import Phaser from 'phaser';
import type { Direction } from 'portcullis-editor';
import { Darkness } from './darkness';
import { FloorView, loadFloor } from './floor-view';
import { addHero } from './hero';
import { isPuzzleOpen, keyIcons, openPuzzle, say, showStatus } from './hud';
import { Visit } from './visit';

const DIRECTIONS: Record<string, Direction> = {
  ArrowUp: 'n',
  ArrowRight: 'e',
  ArrowDown: 's',
  ArrowLeft: 'w',
  KeyW: 'n',
  KeyD: 'e',
  KeyS: 's',
  KeyA: 'w',
  KeyQ: 'nw',
  KeyE: 'ne',
  KeyZ: 'sw',
  KeyC: 'se',
};
const STEP_MS = 90;
const ROWS_IN_VIEW = 14;

export class FloorScene extends Phaser.Scene {
  private visit!: Visit;
  private area: string | undefined;
  private view!: FloorView;
  private darkness!: Darkness;
  private hero!: Phaser.GameObjects.Image;
  private lastPress = 0;

  init(visit: Visit): void {
    this.visit = visit;
    this.area = visit.place.area;
  }

  preload(): void {
    loadFloor(this, this.visit);
  }

  create(): void {
    this.view = new FloorView(this, this.visit);
    const tileSize = this.view.map.tileWidth;
    this.hero = addHero(this, tileSize).copyPosition(this.view.centreOf(this.visit.place));
    this.darkness = new Darkness(this, this.view);

    for (const key of this.view.on('keys')) {
      keyIcons.set(key.getData('keyTag'), this.textures.getBase64(key.texture.key, key.frame.name));
      this.tweens.add({ targets: key, y: key.y - tileSize / 10, duration: 700, ease: 'Sine', yoyo: true, repeat: -1 });
    }

    // A whole number, where there is room, keeps the pixels square.
    const zoom = this.scale.height / (ROWS_IN_VIEW * tileSize);
    this.cameras.main.setZoom(Math.round(zoom) || zoom);
    this.cameras.main.startFollow(this.hero, true, 0.15, 0.15).fadeIn(300);

    const onKey = (event: KeyboardEvent) => this.onKey(event);
    addEventListener('keydown', onKey);
    this.events.once('shutdown', () => removeEventListener('keydown', onKey));
    this.show(this.area === undefined ? 'Find the stairs.' : `You are in ${this.area}. Find the stairs.`);
  }

  private onKey(event: KeyboardEvent): void {
    const isTooSoon = event.repeat && event.timeStamp - this.lastPress < STEP_MS;
    if (isTooSoon || isPuzzleOpen() || event.ctrlKey || event.metaKey || event.altKey) return;
    this.lastPress = event.timeStamp;
    const { visit } = this;
    const direction = DIRECTIONS[event.code];
    if (event.code === 'KeyR') this.scene.restart(new Visit(visit.bundle, visit.floor));
    else if (visit.state.descended) return;
    else if (direction) this.show(visit.walk(direction));
    else if (event.code === 'Space') this.use();
    else if (event.code === 'Enter') this.goOn(visit.descend());
    else if (event.code === 'KeyF') this.show(visit.search());
    else if (/^Digit[1-9]$/.test(event.code)) this.show(visit.followLink(Number(event.code.at(-1)) - 1));
    else return;
    event.preventDefault();
  }

  private use(): void {
    const news = this.visit.use();
    if (news === undefined) return openPuzzle(this.visit, (message) => this.show(message));
    this.goOn(news);
  }

  private goOn(news: string): void {
    if (!this.visit.state.descended) return this.show(news);
    const next = this.visit.next();
    if (next) this.scene.restart(next);
    else this.show('You are through the last level. Well played!');
  }

  private show(news: string): void {
    const { place, prompt } = this.visit;
    if (place.area !== this.area) return void this.scene.restart(this.visit);
    const { x, y } = this.view.centreOf(place);
    if (x !== this.hero.x) this.hero.setFlipX(x < this.hero.x);
    this.tweens.killTweensOf(this.hero);
    this.tweens.add({ targets: this.hero, x, y, duration: STEP_MS });
    this.view.show();
    this.darkness.lightFrom(place);
    showStatus(this.visit);
    say(`${news} ${prompt}`.trim());
  }
}
