import { KeyRound, Lock, type LucideIcon, TriangleAlert } from 'lucide-react';
import type { KeyJourney, KeyNeed } from '../../../../shared/templates/key-journeys';
import { Badge, type Tone } from '../../../base/ui/controls';
import { selectLevel } from '../../../workspace/editing/selection';
import type { TemplateOutline } from '../../../workspace/state/outline';
import { useLevelTitles } from '../../../workspace/state/level-titles';

interface Stop {
  text: string;
  meaning: string;
  tone: Tone;
  icon: LucideIcon;
}

const GAINED: Stop = {
  text: 'Gained',
  meaning: 'A gate needs it, so nobody leaves without it.',
  tone: 'good',
  icon: KeyRound,
};
const FOUND: Stop = {
  text: 'May be found',
  meaning: 'It can lie here, but a player may walk past it.',
  tone: 'neutral',
  icon: KeyRound,
};
const NEEDED: Record<KeyNeed['from'], Stop> = {
  here: FOUND,
  carried: { text: 'Needed', meaning: 'The player is sure to have it.', tone: 'info', icon: Lock },
  chance: {
    text: 'May be missing',
    meaning: 'A lock needs it, and a player may have left it behind.',
    tone: 'warning',
    icon: TriangleAlert,
  },
  nowhere: {
    text: 'Missing',
    meaning: 'A lock needs it, and no level so far has it.',
    tone: 'error',
    icon: TriangleAlert,
  },
};

function stopOn(level: number, { gainedOn, foundOn, neededOn }: KeyJourney): Stop | undefined {
  if (level === gainedOn) return GAINED;
  const need = neededOn.find((one) => one.level === level);
  return need ? NEEDED[need.from] : foundOn.includes(level) ? FOUND : undefined;
}

/** A line for each carried key runs down the levels, from where it is gained. */
export function KeyJourneys({
  template: { path, levels, keyJourneys },
  selected,
}: {
  template: TemplateOutline;
  selected: number;
}) {
  const titleOf = useLevelTitles(path);
  const eventful = levels
    .map(({ level }) => level)
    .filter((level) => keyJourneys.some((journey) => stopOn(level, journey)))
    .sort((a, b) => a - b);
  if (eventful.length === 0) return null;
  return (
    <div className="key-journeys">
      <table className="seeds-table" aria-label="Carried keys">
        <thead>
          <tr>
            <th>Carried keys</th>
            {keyJourneys.map(({ tag }) => (
              <th key={tag}>{tag}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {eventful.map((level) => (
            <tr key={level} aria-current={level === selected}>
              <th scope="row">
                <button type="button" className="seeds-link" onClick={() => selectLevel(path, level)}>
                  {titleOf(level)}
                </button>
              </th>
              {keyJourneys.map((journey) => {
                const stop = stopOn(level, journey);
                const { gainedOn = Infinity } = journey;
                return (
                  <td key={journey.tag} data-held={level === gainedOn ? 'from' : level > gainedOn}>
                    {stop && (
                      <span>
                        <Badge tone={stop.tone} icon={stop.icon} title={stop.meaning}>
                          {stop.text}
                        </Badge>
                      </span>
                    )}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
