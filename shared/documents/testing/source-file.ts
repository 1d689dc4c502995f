import type { SourceFile } from '../types';

export const sourceFile = (path: string, text: string): SourceFile => ({ path, text, encoding: 'utf-8' });

export const sourceFiles = (texts: Record<string, string>): SourceFile[] =>
  Object.entries(texts).map(([path, text]) => sourceFile(path, text));
