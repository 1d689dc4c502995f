// Why a thing is on the floor, in words, with the settings that say so.
import type { EntityData } from '../../../shared/floor/floor-data';
import { samePoint } from '../../../shared/floor/rules/directions';
import { thingSprite } from '../../../shared/picture/floor/marks';
import { linkMarks } from '../../../shared/picture/floor/way-marks';
import { capitalised, counted, spoken } from '../../../shared/documents/wording';
import type { Preview } from '../floor-view/preview/preview';
import type { Subject } from '../floor-view/subjects';
import { puzzleName } from '../floor-view/wording';
import type { Fact, Explanation } from './fact';
import { doorsOpenedBy, entityRuleFacts, linkFacts } from './rule-facts';
import { askersAbout, conditionFacts, sourcesOf } from './condition-facts';
import { explainGround } from './explain-ground';
import { explainRoom } from './explain-room';
import { explainSite } from './explain-site';
import { measureOf } from './measure-of';
import { behindFact, drawnBy, reachNote, whereIs } from './place-facts';

export function explain(preview: Preview, subject: Subject): Explanation {
  const explanation = explainAlone(preview, subject);
  if (subject.kind === 'room') return explanation;
  // A link may begin or end under anything, and anything may stand in water or by a ledge.
  const links = linkFacts(preview.floor, subject.at);
  const ground = subject.kind === 'ground' ? undefined : explainGround(preview, subject.at);
  const { facts, linked = [] } = explanation;
  return {
    ...explanation,
    facts: [...facts, ...links, ...(ground?.facts ?? [])],
    linked: [...linked, ...links.flatMap(({ at }) => at ?? [])],
  };
}

function explainAlone(preview: Preview, subject: Subject): Explanation {
  switch (subject.kind) {
    case 'site':
      return explainSite(preview, subject.site, subject.door);
    case 'entity':
      return explainEntity(preview, subject.entity);
    case 'room':
      return explainRoom(preview, subject.room);
    case 'ground':
      return explainGround(preview, subject.at);
    case 'link': {
      const { sprite } = linkMarks(preview.floor, preview.looks).find((mark) => samePoint(mark, subject.at))!;
      const title = sprite.kind === 'link' && sprite.forced ? 'Pit or warp' : 'Link';
      return { title, sprite, path: [], facts: [{ label: 'Place', text: whereIs(preview, subject.at) }] };
    }
    case 'start':
    case 'stairs': {
      const pathLength = measureOf(preview, 'pathLength');
      const distance = `${pathLength === undefined ? 'No way' : counted(pathLength, 'tile')} from start to stairs, ignoring doors`;
      const goal = subject.kind === 'stairs' ? preview.floor.goal : undefined;
      const facts = [
        { label: 'Place', text: whereIs(preview, subject.at) },
        { label: 'Path', text: distance },
        ...(goal ? conditionFacts(preview.floor, 'Goal', goal) : []),
      ];
      return {
        title: subject.kind === 'start' ? 'Start' : 'Down stairs',
        sprite: { kind: subject.kind },
        path: [preview.insight.patches ? 'map' : 'parameters'],
        facts,
        linked: sourcesOf(preview.floor, goal),
      };
    }
  }
}

function explainEntity(preview: Preview, entity: EntityData): Explanation {
  const { floor, insight, spec, looks } = preview;
  const barrier = insight.barriers.find(({ kind, subject }) => kind === entity.kind && subject === entity.type);
  const path = insight.entityPaths[entity.id]!;
  const doors = doorsOpenedBy(floor, entity);
  const askers = askersAbout(floor, entity);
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
  } else if (doors.length > 0 || (entity.kind === 'lever' && askers.facts.length === 0)) {
    facts.push({ label: 'Opens', text: counted(doors.length, 'door') });
  }
  facts.push(...entityRuleFacts(floor, entity), ...askers.facts);
  return {
    title: entity.kind === 'puzzle' ? puzzleName(spec, entity.type) : capitalised(spoken(entity.type)),
    sprite: thingSprite(floor, entity, looks),
    path,
    facts,
    roomsBehind: barrier?.roomsBehind,
    linked: [...doors, ...askers.tiles, ...sourcesOf(floor, entity.needs)],
  };
}
