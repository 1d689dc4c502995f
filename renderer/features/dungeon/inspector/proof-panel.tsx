import { Footprints } from 'lucide-react';
import { useMemo } from 'react';
import type { Point } from '../../../../shared/floor/floor-data';
import { spokenTile } from '../../../../shared/floor/areas';
import { METRIC_LABELS, type MetricName } from '../../../../shared/floor/metrics/names';
import { describeBlockers, type Blocker } from '../../../../shared/floor/text/blockers';
import { describeStranding } from '../../../../shared/floor/text/stranding';
import { doorSprite } from '../../../../shared/picture/floor/marks';
import type { Sprite } from '../../../../shared/picture/floor/sprites';
import { canFailForGood } from '../../../../shared/puzzles/definition';
import { counted, listed } from '../../../../shared/documents/wording';
import { Button } from '../../../base/ui/controls';
import { Section } from '../../../base/ui/surfaces';
import { Unbroken } from '../../../base/ui/unbroken';
import { lookOf, standingOf } from '../../../base/ui/verdict-badge';
import { SpriteIcon } from '../../floor-view/canvas/sprite-icon';
import { RepairList } from '../../floor-view/repairs/repair-list';
import { startWalk, toggleReplay } from '../../walk/walk-store';
import { subjectAt } from '../../floor-view/subjects';
import { explain } from '../explain';
import { measureOf } from '../measure-of';
import { obstaclesOf } from '../obstacles';
import type { IsShown } from '../layers';
import { bringIntoView, pick } from '../picking';
import type { Preview } from '../../floor-view/preview/preview';
import { puzzleName } from '../../floor-view/wording';
import { areasInReach } from '../../floor-view/world/area-summaries';
import { zoneNoun, zonesOutOfReach } from '../../floor-view/zones';
import { StepList } from './step-list';

const MEASURES: MetricName[] = ['rooms', 'loops', 'secretRooms', 'pathLength', 'backtracking', 'traps'];
const MOST_DOORS = 50;

interface ProofPanelProps {
  preview: Preview;
  isShown: IsShown;
}

function WayToLose({ preview, isShown }: ProofPanelProps) {
  const { floor, spec, insight } = preview;
  const steps = insight.stranding?.steps;
  const sentence = useMemo(
    () => steps && describeStranding(floor, steps, (id) => puzzleName(spec, id)),
    [floor, steps, spec],
  );
  if (!steps || !sentence) return null;
  function replay() {
    startWalk(preview);
    toggleReplay('stranding');
  }
  return (
    <Section title="A way to lose">
      <p>
        <Unbroken text={sentence} />
      </p>
      <StepList label="A way to lose" {...{ steps, preview, isShown }} />
      <Button icon={Footprints} onClick={replay}>
        Replay the way to lose
      </Button>
    </Section>
  );
}

interface DoorListProps extends ProofPanelProps {
  title: string;
  doors: Blocker[];
}

function spriteAt(preview: Preview, tile: Point): Sprite {
  const subject = subjectAt(preview, tile, () => true);
  return (subject && explain(preview, subject).sprite) ?? { kind: 'player' };
}

function DoorList({ title, doors, preview, isShown }: DoorListProps) {
  if (doors.length === 0) return null;
  return (
    <Section title={title}>
      <ol className="dungeon-steps" aria-label={title}>
        {doors.slice(0, MOST_DOORS).map(({ tile, door, text }, index) => (
          <li key={index}>
            <button type="button" onClick={() => pick(preview, tile, isShown)}>
              <SpriteIcon
                sprite={door ? doorSprite(preview.floor, door, preview.looks) : spriteAt(preview, tile)}
                size={20}
              />
              <span className="spacer">
                <Unbroken text={text} />
              </span>
            </button>
          </li>
        ))}
      </ol>
      {doors.length > MOST_DOORS && <p className="dungeon-note">And {doors.length - MOST_DOORS} more.</p>}
    </Section>
  );
}

function Blockers({ preview, isShown }: ProofPanelProps) {
  const { floor, spec, insight } = preview;
  const doors = useMemo(
    () => describeBlockers(floor, insight.blockedBy, (id) => puzzleName(spec, id)),
    [floor, insight, spec],
  );
  return <DoorList title="Blocked by" {...{ doors, preview, isShown }} />;
}

function IdleLocks({ preview, isShown }: ProofPanelProps) {
  const doors = (preview.insight.waysRound ?? []).map(({ doorId, route }) => {
    const door = preview.floor.doors[doorId]!;
    const why = route.length > 0 ? `${counted(route.length - 1, 'step')} round it` : 'shuts nothing off';
    return { tile: door, door, text: `${door.keyTag} at ${spokenTile(preview.floor, door)}: ${why}` };
  });
  return <DoorList title="Bypassed locks" {...{ doors, preview, isShown }} />;
}

export function ProofPanel({ preview, isShown }: ProofPanelProps) {
  const { needsSearch, steps } = preview.floor.proof;
  const outOfReach = zonesOutOfReach(preview).length;
  const entered = useMemo(() => areasInReach(preview.floor, preview.insight), [preview]);
  const lostAreas = (preview.floor.areas ?? []).filter((area) => !entered.has(area)).map(({ name }) => name);
  const toSolve = new Set(steps.filter(({ action }) => action === 'solve').map(({ subject }) => subject));
  const risky = preview.spec.puzzles
    .filter((one) => toSolve.has(one.id) && canFailForGood(one))
    .map(({ name }) => name);
  const remarks = [
    lookOf(standingOf(preview)).meaning,
    risky.length > 0 && `${listed(risky, 'and')} can fail for good.`,
    needsSearch && 'Every way down needs a secret door to be found.',
    ...obstaclesOf(preview).map(({ text }) => text),
    lostAreas.length > 0 && `No play enters ${listed(lostAreas, 'or', 6)}.`,
    outOfReach > 0 && `${counted(outOfReach, zoneNoun(preview))} can never be entered.`,
  ];
  return (
    <>
      <Section title="Verdict">
        <p className="muted">
          <Unbroken text={remarks.filter(Boolean).join(' ')} />
        </p>
      </Section>
      {preview.floor.proof.verdict !== 'completable' && (
        <Section title="Repairs">
          <RepairList
            templatePath={preview.templatePath}
            floor={preview.floor}
            show={(tile) => bringIntoView(preview, tile)}
          />
        </Section>
      )}
      <Blockers {...{ preview, isShown }} />
      <IdleLocks {...{ preview, isShown }} />
      <WayToLose {...{ preview, isShown }} />
      {steps.length > 0 && (
        <Section title="Walkthrough">
          <StepList label="Walkthrough" {...{ steps, preview, isShown }} />
        </Section>
      )}
      <Section title="Measures">
        <dl className="dungeon-measures">
          {MEASURES.map((name) => (
            <div key={name} className="dungeon-row" title={METRIC_LABELS[name].description}>
              <dt>{METRIC_LABELS[name].label}</dt>
              <dd className="numeric">{measureOf(preview, name) ?? 'no way'}</dd>
            </div>
          ))}
        </dl>
      </Section>
    </>
  );
}
