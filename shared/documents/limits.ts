export const MAX_FILE_MEGABYTES = 5;
/** For what Tiled and LDtk save, which lists every tile of every layer, and for images. */
const MAX_MAP_MEGABYTES = 32;
export const isEditorMapFile = (path: string): boolean =>
  /\.(?:t[ms][xj]|t[xj]|ldtkl?|world|tiled-project)$/i.test(path);
export const isImageFile = (path: string): boolean => /\.(?:png|jpe?g|gif|bmp|webp)$/i.test(path);
export const megabytesFor = (path: string): number =>
  isEditorMapFile(path) || isImageFile(path) ? MAX_MAP_MEGABYTES : MAX_FILE_MEGABYTES;

export const MAX_NESTING = 100;
/** Keys count too, and so does every use of an alias. */
export const MAX_VALUES = 1_000_000;
/** How many diagnostics of one code are listed for a file. By code, so that no flood hides another kind of mistake. */
export const MAX_LISTED = 1000;

/** A figure as messages show it: 10,000. */
export const withCommas = (figure: number): string => String(figure).replace(/\B(?=(\d{3})+$)/g, ',');
