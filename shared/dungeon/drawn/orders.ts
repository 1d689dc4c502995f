import { remembered } from '../../documents/remembered';
import { subjectOf } from '../../random/streams';
import type { FloorSpec } from '../../templates/spec';
import { blueprintOf } from './blueprint';
import type { Order } from './drawn-room';
import { POSES } from './pose';

/** One for each copy of each drawn room. Draws go by type, so that inserting an entry moves no other. */
export const ordersOf = (spec: FloorSpec): readonly Order[] => (spec.roomDrawings ? drawnOrdersOf(spec) : []);

const drawnOrdersOf = remembered(({ settings, roomDrawings = [] }: FloorSpec): Order[] => {
  const copies = new Map<string, number>();
  return settings.special_rooms.flatMap(({ type, count, map }, scope) => {
    const drawing = roomDrawings[scope];
    if (!drawing) return [];
    return Array.from({ length: Math.min(count, settings.parameters.max_rooms) }, () => {
      const copy = copies.get(type) ?? 0;
      copies.set(type, copy + 1);
      const poseCount = map?.rotate ? POSES : 1;
      return { scope, blueprint: blueprintOf(drawing), poseCount, subject: subjectOf(`${copy} ${type}`), failures: 0 };
    });
  });
});

/** Equal for two specs that have the same orders. */
export const ordersKey = ({ settings, roomDrawings = [] }: FloorSpec): string[] =>
  settings.special_rooms.flatMap(({ type, count, map }, scope) =>
    roomDrawings[scope] ? JSON.stringify([scope, type, count, map?.rotate, roomDrawings[scope]]) : [],
  );
