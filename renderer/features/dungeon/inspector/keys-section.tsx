import { listed } from '../../../../shared/documents/wording';
import { spentTags } from '../../../../shared/floor/mechanics/doors';
import { entitySprite } from '../../../../shared/picture/floor/marks';
import type { LevelSettings } from '../../../../shared/templates/settings';
import { Checkbox } from '../../../base/ui/controls';
import { ask } from '../../../base/ui/dialog-stack';
import { Section } from '../../../base/ui/surfaces';
import { analyseNow } from '../../../workspace/analysis/analysis';
import { analysisWorker } from '../../../workspace/analysis/analysis-client';
import { setValue } from '../../../workspace/editing/edits';
import { useEdited } from '../../../workspace/editing/use-edited';
import type { LevelDetail } from '../../../workspace/state/outline';
import { SpriteIcon } from '../../floor-view/canvas/sprite-icon';
import type { Preview } from '../../floor-view/preview/preview';
import { lockTagsOf } from '../key-choices';

const MOST_TAGS = 40;

/** The switches hold on every level, and another may rely on them as they are. */
async function mayChange(templatePath: string, tag: string, name: string, on: boolean): Promise<boolean> {
  await analyseNow();
  const broken = await analysisWorker.call('levelsBrokenBy', templatePath, ['keys', tag, name], on);
  const levels = listed(
    broken.map(({ level }) => String(level)),
    'and',
    5,
  );
  const question = {
    title: `This would put ${broken.length > 1 ? 'levels' : 'level'} ${levels} in error`,
    message: `The settings of ${tag} hold on every level. On level ${broken[0]?.level}: ${broken[0]?.why}`,
    choices: [{ value: 'change', label: 'Change it anyway', danger: true }],
  };
  return broken.length === 0 || (await ask(question)) !== undefined;
}

interface KeysSectionProps {
  preview: Preview;
  level: LevelDetail;
  settings: LevelSettings;
}

/** The switches of the block `keys`, which hold on every level of the file. */
export function KeysSection({ preview, level, settings }: KeysSectionProps) {
  const [keys, edit] = useEdited((level.spec ?? preview.spec).keys ?? []);
  const tags = lockTagsOf(settings, preview).sort();
  if (tags.length === 0) return null;
  // A drawn lock, or a program's, may use up its key whatever the block says.
  const spentHere = spentTags(preview.floor);
  for (const { tag, consumed } of preview.spec.keys ?? []) if (consumed) spentHere.delete(tag);
  const spent = new Set([...spentHere, ...keys.flatMap(({ tag, consumed }) => (consumed ? tag : []))]);
  return (
    <Section title="Keys" aside={<span className="dungeon-aside">on every level</span>}>
      {tags.slice(0, MOST_TAGS).map((tag) => {
        const { consumed = false, carried = false } = keys.find((rule) => rule.tag === tag) ?? {};
        const locks = settings.progression.gates.reduce((sum, { key, count }) => sum + (key === tag ? count : 0), 0);
        const set = (name: string) => (on: boolean) =>
          edit(
            (before) => [...before.filter((rule) => rule.tag !== tag), { tag, consumed, carried, [name]: on }],
            setValue(level.templatePath, ['keys', tag, name], on, () => mayChange(level.templatePath, tag, name, on)),
          );
        return (
          <div key={tag} className="dungeon-key" role="group" aria-label={`Key ${tag}`}>
            <SpriteIcon sprite={entitySprite({ kind: 'key', type: tag }, preview.looks, spent)} />
            <span className="truncate">{tag}</span>
            <div
              title={
                locks > 1
                  ? `It has to be: this level’s gates have ${locks} locks for it.`
                  : 'Each lock uses up one key.'
              }
            >
              <Checkbox checked={consumed} disabled={consumed ? locks > 1 : carried} onChange={set('consumed')}>
                Consumed
              </Checkbox>
            </div>
            <div
              title={
                consumed
                  ? 'A key that is consumed cannot be counted on later.'
                  : 'It stays with the player on later levels.'
              }
            >
              <Checkbox checked={carried} disabled={consumed && !carried} onChange={set('carried')}>
                Carried
              </Checkbox>
            </div>
            {spentHere.has(tag) && <p className="dungeon-note">Consumed on this level, by its own locks.</p>}
          </div>
        );
      })}
    </Section>
  );
}
