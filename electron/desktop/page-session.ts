// Where the page comes from, and what Chromium lets it do.
import { join } from 'node:path';
import { app, protocol, session } from 'electron';
import { builtPath } from '../built-paths';
import { readPageFile } from '../host/page-files';

const SCHEME = 'portcullis';
const APP_URL = `${SCHEME}://editor/`;
const ALLOWED_PERMISSIONS = new Set(['clipboard-read', 'clipboard-sanitized-write']);

/** `npm run dev` serves the page itself, for hot reload. */
const devServer = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;
export const PAGE_URL = devServer ? new URL(devServer).href : APP_URL;

export const isOwnPage = (url: string): boolean => url.split('#')[0] === PAGE_URL;

/** Must run before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ]);
}

export function configureSession(): void {
  protocol.handle(SCHEME, async ({ url }) => {
    const file = url.startsWith(APP_URL) && (await readPageFile(builtPath('renderer'), new URL(url).pathname));
    return file ? new Response(file.body, { headers: file.headers }) : new Response(null, { status: 404 });
  });

  const pages = session.defaultSession;
  pages.setPermissionCheckHandler((_contents, permission) => ALLOWED_PERMISSIONS.has(permission));
  pages.setPermissionRequestHandler((_contents, permission, decide) => decide(ALLOWED_PERMISSIONS.has(permission)));
  // A download with no save path gets Electron's save dialog.
  pages.on('will-download', (_event, item) => {
    item.setSaveDialogOptions({ title: 'Save', defaultPath: join(app.getPath('downloads'), item.getFilename()) });
  });
}
