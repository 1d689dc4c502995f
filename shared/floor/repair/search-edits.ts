// Each edit answers a way to lose. If the floor is still lost, the next edit answers the way to lose that is left.
import { costOf, keyOf, type FloorEdit } from './edits';
import type { Idea } from './idea';
import { ideasAfter } from './ideas';
import type { Trials } from './trials';

const MOST_EDITS = 3;
const MOST_FOUND = 3;
/** Once there is a repair, others of several edits are looked for only within this share of the work. */
const SHARE_FOR_MORE = 1 / 10;

interface Step {
  edit: FloorEdit;
  subject: string;
}

const editsOf = (steps: readonly Step[]): FloorEdit[] => steps.map(({ edit }) => edit);
const removesLock = ({ kind }: Pick<FloorEdit, 'kind'>): boolean => kind === 'remove-lock';

const kindsOf = (edits: readonly Pick<FloorEdit, 'kind'>[]): string =>
  edits
    .map(({ kind }) => kind)
    .sort()
    .join();

/** A new key or switch does all that a moved one does, so it is tried in the place of them all. */
const standInFor = ({ kind, subject }: Idea, ideas: readonly Idea[]): Idea | undefined =>
  kind === 'move-thing' ? ideas.find((other) => other.kind !== kind && other.subject === subject) : undefined;

export class EditSearch {
  /** The kinds of each set of edits that has been found. No two are alike. */
  private readonly found = new Set<string>();
  private readonly ideas = new Map<string, Idea[]>();

  constructor(private readonly trials: Trials) {}

  /** Sets of edits that mend the floor: first those that keep every lock, and then any shorter ones that do not. */
  *run(): Generator<FloorEdit[]> {
    let most = MOST_EDITS;
    for (const edits of this.pass(false, most)) {
      most = Math.min(most, Math.max(1, edits.length - 1));
      yield edits;
    }
    yield* this.pass(true, most);
  }

  /** Tries one more edit only while nothing is found. The first pass leaves half of the work to the second. */
  private *pass(mayRemoveLocks: boolean, most: number): Generator<FloorEdit[]> {
    const isAllowed = (idea: Idea): boolean => mayRemoveLocks || !removesLock(idea);
    let found = 0;
    for (const idea of this.ideasAfter([]).filter(isAllowed)) {
      const edit = !this.found.has(idea.kind) && this.carryOut([], idea);
      if (!edit || !this.isNew([edit])) continue;
      yield [edit];
      if (++found === MOST_FOUND) return;
    }
    let failed = [...this.extended([[]], isAllowed)].filter((steps) => !this.trials.isMendedBy(editsOf(steps)));
    for (let count = 2; count <= most && found === 0; count++) {
      const [shorter, worked] = [failed, new Set<string>()];
      failed = [];
      for (const steps of this.extended(shorter, isAllowed)) {
        if (this.trials.hasSpent(this.found.size > 0 ? SHARE_FOR_MORE : mayRemoveLocks ? 1 : 1 / 2)) return;
        const edits = editsOf(steps);
        if (worked.has(kindsOf(edits))) continue;
        if (!this.trials.isMendedBy(edits)) failed.push(steps);
        else if (edits.some(removesLock) === mayRemoveLocks) {
          worked.add(kindsOf(edits));
          const best = this.refined(steps);
          if (!this.isNew(best)) continue;
          yield best;
          if (++found === MOST_FOUND) return;
        }
      }
    }
  }

  private isNew(edits: readonly FloorEdit[]): boolean {
    if (this.found.has(kindsOf(edits))) return false;
    this.found.add(kindsOf(edits));
    return true;
  }

  private ideasAfter(edits: readonly FloorEdit[]): Idea[] {
    const key = keyOf(edits);
    if (!this.ideas.has(key)) this.ideas.set(key, ideasAfter(this.trials, edits));
    return this.ideas.get(key)!;
  }

  /** Each set of edits with one more, the gentlest first and each once. */
  private *extended(failed: readonly Step[][], isAllowed: (idea: Idea) => boolean): Generator<Step[]> {
    const seen = new Set<string>();
    for (const steps of failed.toSorted((a, b) => costOf(editsOf(a)) - costOf(editsOf(b)))) {
      const ideas = this.ideasAfter(editsOf(steps));
      for (const { probes, subject } of ideas.filter((idea) => isAllowed(idea) && !standInFor(idea, ideas))) {
        for (const edit of probes) {
          const longer = [...steps, { edit, subject }];
          if (seen.has(keyOf(editsOf(longer)))) continue;
          seen.add(keyOf(editsOf(longer)));
          yield longer;
        }
      }
    }
  }

  /** The gentlest way to carry an idea out that, with the other edits, mends the floor. */
  private carryOut(others: readonly FloorEdit[], idea: Idea): FloorEdit | undefined {
    const mends = (edit: FloorEdit): boolean => this.trials.isMendedBy([...others, edit]);
    if (standInFor(idea, this.ideasAfter(others))?.probes.some(mends) === false) return undefined;
    const probe = idea.probes.find(mends);
    return probe && (idea.gentler?.().find(mends) ?? probe);
  }

  /** Drops each edit that the rest can do without, and puts the gentlest of its subject in the place of each other. */
  private refined(found: readonly Step[]): FloorEdit[] {
    let steps = found;
    for (const step of found) {
      const others = steps.filter((other) => other !== step);
      if (this.trials.isMendedBy(editsOf(others))) {
        steps = others;
        continue;
      }
      for (const idea of this.ideasAfter(editsOf(others))) {
        const edit = idea.subject === step.subject && this.carryOut(editsOf(others), idea);
        if (!edit) continue;
        steps = steps.map((other) => (other === step ? { ...step, edit } : other));
        break;
      }
    }
    return editsOf(steps);
  }
}
