// The one description of a floor's proof, and the schema of the two together.
import type { Schema } from '../documents/schema/schema';
import { choice, flag, listOf, objectOf, optional, required, text, whole } from '../documents/schema/shapes';
import { CONDITION_SCHEMA } from './condition-shape';
import { FLOOR_PLAN, KEY_COUNTS, PLACE, TILE } from './floor-shape';
import { THING_KINDS } from './mechanics/things';

const IDS = listOf(whole(0));
const USES = [...new Set(Object.values(THING_KINDS).map(({ action }) => action))];

export const PROOF_STEP = objectOf({
  action: required(
    choice([...USES, 'unlock', 'search', 'open-shortcut', 'open', 'follow-link', 'descend', 'go', 'fail']),
    'What the player does. go (walk there) and fail (fail the puzzle for good) occur only in stranding.',
  ),
  ...PLACE,
  subject: optional(text, "The key's tag, or the type of the thing that is used."),
  state: optional(text, 'After a switch: how it then stands.'),
  to: optional(TILE, 'After a follow-link: where the player then is.'),
});

export const PROOF = objectOf({
  verdict: required(
    choice(['completable', 'at-risk', 'softlocked', 'undecided']),
    'completable: whatever the player does, the stairs can still be reached. at-risk: some play loses them for good. softlocked: no play reaches them. undecided: the search met its limit.',
  ),
  needsSearch: required(flag, 'True if every way to the stairs needs a secret door to be found.'),
  unreachableRooms: required(IDS, 'The ids of the rooms that stay out of reach.'),
  unreachablePatches: optional(
    listOf(TILE),
    'Where the floor lists no rooms: the first tile of each patch of floor between doors that stays out of reach.',
  ),
  steps: required(listOf(PROOF_STEP), 'The walkthrough.'),
  stranding: optional(listOf(PROOF_STEP), 'On a floor that is at risk: a short way to lose.'),
  blockedBy: optional(IDS, 'On a softlocked floor: the ids of the doors at the edge of what can be reached.'),
  assumedKeys: optional(
    KEY_COUNTS,
    'The keys of mayCarryIn that stranding or blockedBy assumes the player to have brought.',
  ),
});

/** What `npm run docs:tables` writes to `config/schemas/floor.schema.json`. */
export const FLOOR_SCHEMA: Schema & { $schema: string } = {
  $schema: 'https://json-schema.org/draft/2020-12/schema',
  title: 'Floor',
  description: 'One floor, with its proof. A field for a rule is absent where the floor does not use it.',
  type: 'object',
  required: [...FLOOR_PLAN.schema.required!, 'proof'],
  properties: {
    ...FLOOR_PLAN.schema.properties,
    proof: required(PROOF, 'Whether and how the floor can be finished.').schema,
  },
  $defs: { condition: CONDITION_SCHEMA },
};
