// Hover text from the schema, and the way from an alias to its anchor.
import type { Schema } from '../../../shared/documents/schema/schema';
import { anchorFor, hoverAt } from '../../../shared/documents/typing/hover';
import { monaco, rangeOf } from '../text/monaco';

export function startYamlHover(schemaOf: (model: monaco.editor.ITextModel) => Schema | undefined): void {
  monaco.languages.registerHoverProvider('yaml', {
    provideHover(model, position) {
      const found = hoverAt(schemaOf(model) ?? {}, model.getValue(), model.getOffsetAt(position));
      return found && { range: rangeOf(model, found.span), contents: [{ value: found.paragraphs.join('\n\n') }] };
    },
  });
  monaco.languages.registerDefinitionProvider('yaml', {
    provideDefinition(model, position) {
      const span = anchorFor(model.getValue(), model.getOffsetAt(position));
      return span && { uri: model.uri, range: rangeOf(model, span) };
    },
  });
}
