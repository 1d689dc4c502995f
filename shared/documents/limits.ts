export const MAX_FILE_MEGABYTES = 5;
export const MAX_NESTING = 100;
/** Keys count too, and so does every use of an alias. */
export const MAX_VALUES = 1_000_000;

/** A figure as messages show it: 10,000. */
export const withCommas = (figure: number): string => String(figure).replace(/\B(?=(\d{3})+$)/g, ',');
