import { LoaderCircle, MapIcon } from 'lucide-react';
import { useState } from 'react';
import type { SourceFile } from '../../../shared/documents/types';
import { listed } from '../../../shared/documents/wording';
import { messageOf } from '../../../shared/input-error';
import { mapFormatOf } from '../../../shared/maps/readers/read-areas';
import { fileNameOf } from '../../../shared/project/paths';
import { levelPhrase } from '../../../shared/templates/level-name';
import { Button } from '../../base/ui/controls';
import { Dialog } from '../../base/ui/dialog';
import { isDialogOpen, showDialog } from '../../base/ui/dialog-stack';
import { Banner, EmptyState } from '../../base/ui/surfaces';
import { FloorPane, RemarkList } from './floor-pane';
import type { Gathered } from './gather-files';
import { LegendList, type PickedTile } from './legend-list';
import { LinkedMaps } from './linked-maps';
import { keyOf, MapChooser } from './map-chooser';
import { LdtkLevelChoice, PlayOptions } from './map-options';
import { importMap, levelsIn } from './target';
import { TargetFields } from './target-fields';
import type { Trial } from './try-map';
import { useDraft, type Opening } from './use-draft';
import { useTrial } from './use-trial';
import { selectedLevel } from '../../workspace/state/level-titles';
import type { Point } from '../../../shared/floor/floor-data';
import type { Legend } from '../../../shared/maps/legend/legend';
import { attempt } from '../../base/ui/notices';
import { useMapArt } from '../floor-view/art/use-map-art';
import { flipWall } from './tile-names';

function describeFiles({ path, copies, missing }: Gathered): string {
  if (!path || missing.includes(path)) return '';
  const others = copies.filter((file) => file.path !== path).map((file) => file.path);
  const place = others.length < copies.length ? `It is copied to ${path}` : `It is used where it lies, at ${path}`;
  return `${place}${others.length > 0 ? `, and gets ${listed(others, 'and', 3)}` : ''}.`;
}

/** A map that was dropped too is copied only if the legend leads to it. */
function withoutUnused(gathered: Gathered, trial: Trial | undefined): Gathered {
  const used = new Set([gathered.path, ...(trial?.reading?.files ?? [])]);
  const isUsed = (file: SourceFile) => used.has(file.path) || mapFormatOf(file.path, file.text) !== 'tiled';
  return { ...gathered, copies: gathered.copies.filter(isUsed) };
}

function ImportDialog({ opening, close }: { opening: Opening; close: () => void }) {
  const draft = useDraft(opening);
  const { origin, target, settings, isEditing, changeSettings } = draft;
  const { trial, isBusy, settled, namesAt, kindsBetween } = useTrial(draft.request, keyOf(origin));
  const [pointed, setPointed] = useState<string>();
  const [objection, setObjection] = useState<string>();
  const [failure, setFailure] = useState<string>();
  const [isWriting, setWriting] = useState(false);
  const reading = trial?.reading;
  const gathered = draft.gathered && withoutUnused(draft.gathered, trial);
  const art = useMapArt(reading?.artPlaces, draft.gathered?.files, keyOf(origin));
  const [pick, setPick] = useState<PickedTile & { map: string }>();
  const map = `${keyOf(origin)} ${settings.level}`;
  const picked = pick?.map === map ? pick : undefined;
  const missing = gathered?.missing.filter((path) => path !== gathered.path) ?? [];
  const complaint = objection ?? failure ?? draft.error;
  const replaces = !isEditing && levelsIn(target.templatePath).includes(target.level);

  async function submit() {
    setWriting(true);
    try {
      const last = await settled();
      if (!last?.settings || !draft.gathered) return;
      await importMap(target, last.settings, withoutUnused(draft.gathered, last).copies);
      close();
    } catch (error) {
      setFailure(messageOf(error));
    } finally {
      setWriting(false);
    }
  }

  /** What the last flip made of its tile. */
  const [lastFlip, setLastFlip] = useState<{ map: string; tile: Point; role: 'wall' | 'floor' }>();

  async function pickTile(tile: Point, flips: boolean, extending: boolean) {
    if (flips && extending && lastFlip?.map === map) {
      for (const name of await kindsBetween(lastFlip.tile, tile)) draft.changeRole(name, lastFlip.role);
      return;
    }
    const things = await namesAt(tile);
    setPick({ map, tile, things });
    if (!flips || !reading) return;
    const legend = { ...reading.legend, ...draft.changes } as Legend;
    const isFloor = reading.sketch.tiles[tile.y]?.[tile.x] === '.';
    const change = flipWall(things, isFloor, legend);
    setLastFlip({ map, tile, role: isFloor ? 'wall' : 'floor' });
    if (change) draft.changeRole(...change);
  }

  const actions = (
    <>
      {origin && (
        <TargetFields
          target={target}
          onChange={(next, why) => {
            draft.setTarget(next);
            setObjection(why);
          }}
        />
      )}
      <span className={`spacer ${complaint ? 'tone-error' : 'muted'}`} role="alert">
        {complaint ?? (origin && replaces && 'The map takes the place of its floor. Its other settings stay.')}
      </span>
      <Button onClick={() => close()}>Cancel</Button>
      <Button type="submit" variant="primary" disabled={!trial?.settings || !!objection || isWriting}>
        {isEditing ? 'Apply' : 'Import'}
      </Button>
    </>
  );
  return (
    <Dialog
      title={isEditing ? `The map of ${levelPhrase(selectedLevel(target.level))}` : 'Import map'}
      size="wide"
      onClose={close}
      onSubmit={() => void submit()}
      actions={actions}
    >
      <div className="import" aria-busy={origin && isBusy}>
        <div className="import-bar">
          <MapChooser origin={origin} origins={draft.origins} onChoose={draft.choose} onFiles={draft.receive} />
          <LdtkLevelChoice levels={trial?.levels ?? []} settings={settings} onChange={changeSettings} />
          <span className="muted spacer">{gathered && !isEditing && describeFiles(gathered)}</span>
        </div>
        {missing.length > 0 && (
          <Banner tone="warning">
            The map needs {listed(missing.map(fileNameOf), 'and', 8)}. Drop {missing.length > 1 ? 'them' : 'it'} here
            too, or use Choose files.
          </Banner>
        )}
        {reading && art && art.notes.length > 0 && (
          <Banner tone="info">
            {art.notes.join(' ')} {art.missing.length > 0 && 'Drop images here to see them. '}The map is read all the
            same.
          </Banner>
        )}
        {!origin && (
          <EmptyState icon={MapIcon} title="Drop a map here">
            A Tiled map or world (.tmx, .tmj, .world), an LDtk project (.ldtk) or a text map (.txt), along with any
            tilesets and level files that it uses.
          </EmptyState>
        )}
        {origin && !trial && !draft.error && <EmptyState icon={LoaderCircle} title="Reading the map" />}
        {trial && !reading && missing.length === 0 && <RemarkList remarks={trial.remarks} />}
        {trial && reading && (
          <div className="import-panes" key={keyOf(origin)}>
            <div className="import-legend">
              <LinkedMaps maps={reading.linked} settings={settings} onChange={changeSettings} />
              <LegendList
                {...{ reading, art, picked, changes: draft.changes, catalogue: trial.catalogue }}
                templatePath={target.templatePath}
                onChange={draft.changeRole}
                onPoint={setPointed}
                onUnpick={() => setPick(undefined)}
              />
              <PlayOptions settings={settings} onChange={changeSettings} />
            </div>
            <FloorPane
              key={settings.level}
              {...{ trial, reading, settings, pointed, art }}
              picked={picked?.tile}
              onPick={(...how) => attempt(pickTile(...how))}
              onChange={changeSettings}
            />
          </div>
        )}
      </div>
    </Dialog>
  );
}

export function openImport(opening: Opening): void {
  if (!isDialogOpen()) void showDialog((close) => <ImportDialog opening={opening} close={close} />);
}
