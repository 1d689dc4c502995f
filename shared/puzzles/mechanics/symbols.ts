// Not `Intl.Segmenter`, which takes quadratic time on long text and differs between runtimes.
const SYMBOL = /\p{RI}{2}|.(?:[\p{M}\p{Emoji_Modifier}\u{e0020}-\u{e007f}]|\u200d\p{Extended_Pictographic}){0,32}/gsu;

/** The characters as a reader counts them: a flag, or a letter or emoji with its marks and joined parts, is one. */
export const symbolsIn = (text: string): string[] => text.normalize('NFC').match(SYMBOL) ?? [];
