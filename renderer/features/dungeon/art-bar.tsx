import type { LevelDetail } from '../../workspace/state/outline';
import { useWorkspace } from '../../workspace/state/store';
import { ArtFader } from '../floor-view/art/art-fader';
import { useMapArt, type MapArt } from '../floor-view/art/use-map-art';

export function useLevelArt({ artPlaces, templatePath, level }: LevelDetail): MapArt | undefined {
  const files = useWorkspace(({ mapFiles }) => mapFiles);
  return useMapArt(artPlaces, files, `${level} ${templatePath}`);
}

/** Only for a map that has art of its own. */
export function ArtBar({ art }: { art?: MapArt }) {
  if (!art || (!art.isDrawn && art.notes.length === 0)) return null;
  const notes = art.notes.join(' ');
  return (
    <div className="dungeon-bar" role="toolbar" aria-label="The map’s art">
      <ArtFader art={art} />
      <span className="tone-warning truncate" title={notes}>
        {notes}
      </span>
    </div>
  );
}
