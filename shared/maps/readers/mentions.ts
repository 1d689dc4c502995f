// Which maps a link leads to depends on a legend, and on every file read whole. A host that reads ahead takes all
// that are mentioned instead, which is quick to find and misses none.
import type { SourceFile } from '../../documents/types';
import { isXml, withoutExtension, xmlText } from './map-files';

const IN_XML = /\svalue\s*=\s*(?:"([^"<\n]{1,200})"|'([^'<\n]{1,200})')/g;
/** Any value but the fixed ones, since a property of a class has its members under their own names. */
const IN_JSON =
  /"(?!(?:type|name|class|x|y|id|gid|width|height)")[^"\n]{1,200}"\s*:\s*("(?:[^"\\\n]|\\["\\/]|\\u[\da-fA-F]{4}){1,200}"|\d+)/g;

/** The values of a Tiled file's properties, each as a path without the extension of a map. */
export function namesMentionedIn({ path, text }: SourceFile): string[] {
  if (!/\.(?:t[ms]?[xj]|json|xml|tiled-project)$/i.test(path)) return [];
  const values = isXml(text)
    ? Array.from(text.matchAll(IN_XML), ([, a, b]) => xmlText((a ?? b)!))
    : Array.from(text.matchAll(IN_JSON), ([, value]) =>
        value!.startsWith('"') ? (JSON.parse(value!.replace(/\p{Cc}/gu, '')) as string) : value!,
      );
  return [...new Set(values)].map(withoutExtension);
}
