/** Set by the launcher, to which the desktop app then reports instead of showing a dialog. */
export const LAUNCHER_VARIABLE = 'PORTCULLIS_LAUNCHER';
/** Printed once the window has loaded. A failure before it is a failure to start. */
export const READY_LINE = 'portcullis: the window is open';
