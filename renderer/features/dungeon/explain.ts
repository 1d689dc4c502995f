// Why a thing is on the floor, in words, with the settings that say so.
import { spentTags } from '../../../shared/floor/mechanics/doors';
import type { EntityData } from '../../../shared/floor/floor-data';
import { entitySprite } from '../../../shared/picture/floor/marks';
import { linkMarks } from '../../../shared/picture/floor/way-marks';
import { capitalised, counted, spoken } from '../../../shared/documents/wording';
import type { Preview } from '../floor-view/preview/preview';
import { sameTile, type Subject } from '../floor-view/subjects';
import { puzzleName } from '../floor-view/wording';
import type { Fact, Explanation } from './fact';
import { doorsOpenedBy, entityRuleFacts, linkFacts } from './rule-facts';
import { explainRoom } from './explain-room';
import { explainSite } from './explain-site';
import { behindFact, drawnBy, reachNote, whereIs } from './place-facts';

export function explain(preview: Preview, subject: Subject): Explanation {
  const explanation = explainAlone(preview, subject);
  // A link may begin or end under anything.
  const links = subject.kind === 'room' ? [] : linkFacts(preview.floor, subject.at);
  if (links.length === 0) return explanation;
  const { facts, linked = [] } = explanation;
  return { ...explanation, facts: [...facts, ...links], linked: [...linked, ...links.map(({ at }) => at!)] };
}

function explainAlone(preview: Preview, subject: Subject): Explanation {
  switch (subject.kind) {
    case 'site':
      return explainSite(preview, subject.site, subject.door);
    case 'entity':
      return explainEntity(preview, subject.entity);
    case 'room':
      return explainRoom(preview, subject.room);
    case 'link': {
      const { sprite } = linkMarks(preview.floor).find((mark) => sameTile(mark, subject.at))!;
      return { title: 'Link', sprite, path: [], facts: [{ label: 'Place', text: whereIs(preview, subject.at) }] };
    }
    case 'start':
    case 'stairs': {
      const distance = `${counted(preview.insight.metrics.pathLength, 'tile')} from start to stairs, ignoring doors`;
      const facts = [
        { label: 'Place', text: whereIs(preview, subject.at) },
        { label: 'Path', text: distance },
      ];
      return {
        title: subject.kind === 'start' ? 'Start' : 'Down stairs',
        sprite: { kind: subject.kind },
        path: [preview.insight.patches ? 'map' : 'parameters'],
        facts,
      };
    }
  }
}

function explainEntity(preview: Preview, entity: EntityData): Explanation {
  const { floor, insight, spec, looks } = preview;
  const barrier = insight.barriers.find(({ kind, subject }) => kind === entity.kind && subject === entity.type);
  const path = insight.entityPaths[entity.id]!;
  const doors = doorsOpenedBy(floor, entity);
  const facts: Fact[] = [
    { label: entity.kind === 'equipment' ? 'Item' : capitalised(entity.kind), text: entity.type },
    {
      label: 'Rule',
      text: path[0] === 'map' ? drawnBy(spec) : path.filter((step) => typeof step === 'string').join(' › '),
      path,
    },
    { label: 'Place', text: whereIs(preview, entity) + reachNote(preview, entity) },
  ];
  if (barrier) {
    const need = barrier.needed ? 'The way down needs it' : 'The walkthrough does without it';
    facts.push(
      { label: 'Opens', text: `${counted(barrier.doorIds.length, 'door')}. ${need}` },
      ...(floor.connections.length > 0 || insight.patches ? [behindFact(preview, barrier.roomsBehind)] : []),
    );
  } else if (doors.length > 0 || entity.kind === 'lever') {
    facts.push({ label: 'Opens', text: counted(doors.length, 'door') });
  }
  facts.push(...entityRuleFacts(floor, entity));
  return {
    title: entity.kind === 'puzzle' ? puzzleName(spec, entity.type) : capitalised(spoken(entity.type)),
    sprite: entitySprite(entity, looks, spentTags(floor)),
    path,
    facts,
    roomsBehind: barrier?.roomsBehind,
    linked: doors,
  };
}
