import { createContext, type ComponentType, type ReactNode } from 'react';
import type { Schema } from '../../../shared/documents/schema/schema';
import type { ValuePath } from '../../../shared/documents/types';

/** One value of a form. */
export interface FieldProps {
  schema: Schema;
  /** From the form's own value down. */
  path: ValuePath;
  label: string;
  /** Undefined where nothing is written. It may be of any type, whatever the schema says. */
  value: unknown;
  /** An optional value is removed by changing it to undefined. */
  isRequired: boolean;
  onChange: (value: unknown) => void;
}

/** What a form's owner knows beyond the schema. Each is asked for every field. */
export interface FormOptions {
  /** A control of the owner's, in place of the usual one. */
  controlFor?: (field: FieldProps) => ReactNode;
  /** Names to offer in a text field. */
  suggestionsFor?: (field: FieldProps) => readonly string[] | undefined;
  /** Why a text or a number that the schema allows cannot be written all the same. Undefined is an emptied field. */
  refusalOf?: (field: FieldProps, value: string | number | undefined) => string | undefined;
  /** By default a field is shown if it is required or written, and the rest wait behind a button. */
  visibilityOf?: (field: FieldProps) => 'shown' | 'hidden' | undefined;
  /** What a list's new item, or a new block, starts as. By default, the least that its schema asks for. */
  starterFor?: (path: ValuePath) => unknown;
}

interface Form extends FormOptions {
  root: Schema;
  /** The control for any value, through which blocks and lists show their members. */
  Control: ComponentType<FieldProps>;
}

export const FormContext = createContext<Form>({ root: {}, Control: () => null });
