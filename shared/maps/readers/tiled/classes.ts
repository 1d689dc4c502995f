// Properties as fields. A map saves only what differs from a class's defaults, which Tiled keeps in its project file.
import * as v from 'valibot';
import { withCommas } from '../../../documents/limits';
import { shaped } from '../../../documents/shape';
import { isObject } from '../../../documents/values';
import { InputError } from '../../../input-error';
import { NO_FIELDS, type Fields, type FieldValue } from '../../drawing/drawing';
import { within } from '../../drawing/problems';
import { jsonIn } from '../json-file';
import { projectSearchesFor, textOf, type FileSource } from '../map-files';
import { PROPERTIES, type Property } from './model';

const CLASS = v.object({ name: v.string(), members: PROPERTIES, useAs: v.optional(v.array(v.string())) });
const PROJECT = v.object({ propertyTypes: v.optional(v.array(CLASS), []) });

type TiledClass = v.InferOutput<typeof CLASS>;

/** Classes may hold each other, so a small project can describe endless members. */
const MOST_FIELDS = 10_000;
const DEEPEST = 16;

function valueOf(type: unknown, value: unknown): FieldValue {
  if (Array.isArray(value)) return value.filter(isObject).map((item) => valueOf(item.type, item.value));
  // Object 0 is Tiled's word for none.
  if (type === 'object' && value === 0) return '';
  return typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean' ? value : '';
}

export class TiledClasses {
  private readonly byName: Map<string, TiledClass>;
  private readonly defaults = new Map<TiledClass, Fields>();

  constructor(classes: TiledClass[] = []) {
    this.byName = new Map(classes.map((one) => [one.name, one]));
  }

  /** The members of a property of a custom class are named `property.member`. */
  fieldsOf(properties: Property[], depth = 0): Fields {
    if (properties.length === 0) return NO_FIELDS;
    const fields = new Map<string, FieldValue>();
    for (const property of properties) {
      const type = this.byName.get(property.className ?? '');
      for (const [name, value] of type ? this.membersOf(type, depth + 1) : [])
        fields.set(`${property.name}.${name}`, value);
      this.add(fields, property.name, property, property.value);
      if (fields.size > MOST_FIELDS)
        throw new InputError(`Something on it has over ${withCommas(MOST_FIELDS)} properties.`);
    }
    return fields;
  }

  defaultsOf(className: string | undefined, use: 'object' | 'tile' | 'layer' | 'map'): Fields {
    const type = this.byName.get(className ?? '');
    return type && (type.useAs?.includes(use) ?? true) ? this.membersOf(type, 0) : NO_FIELDS;
  }

  private membersOf(type: TiledClass, depth: number): Fields {
    if (depth > DEEPEST)
      throw new InputError(`Its class ${type.name} holds itself, or is nested over ${DEEPEST} deep.`);
    if (!this.defaults.has(type)) this.defaults.set(type, this.fieldsOf(type.members, depth));
    return this.defaults.get(type)!;
  }

  /** JSON saves a member without its type, which only its class knows. */
  private add(fields: Map<string, FieldValue>, name: string, declared: Property | undefined, value: unknown): void {
    if (!isObject(value)) return void fields.set(name, valueOf(declared?.type, value));
    const members = this.byName.get(declared?.className ?? '')?.members;
    for (const [key, inner] of Object.entries(value)) {
      const member = members?.find((one) => one.name === key);
      this.add(fields, `${name}.${key}`, member, inner);
    }
  }
}

/** Those of the nearest project file, in the map's folder or above it. */
export function classesFor(map: string, files: FileSource): TiledClasses {
  for (const search of projectSearchesFor(map)) {
    const file = files(search)?.path;
    if (file === undefined) continue;
    const { propertyTypes } = within({ file }, () => shaped(PROJECT, jsonIn(file, textOf(files, file))));
    return new TiledClasses(propertyTypes);
  }
  return new TiledClasses();
}
