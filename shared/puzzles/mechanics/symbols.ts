// Not `Intl.Segmenter`, which takes quadratic time on long text and differs between runtimes.
// Flags, skin tones and emoji are given as ranges, since Jint refuses their Unicode properties.
const SYMBOL =
  /[\u{1f1e6}-\u{1f1ff}]{2}|.(?:[\p{M}\u{1f3fb}-\u{1f3ff}\u{e0020}-\u{e007f}]|\u200d[\u2190-\u2bff\u{1f000}-\u{1faff}]){0,32}/gsu;

/** The characters as a reader counts them: a flag, or a letter or emoji with its marks and joined parts, is one. */
export const symbolsIn = (text: string): string[] => text.normalize('NFC').match(SYMBOL) ?? [];
