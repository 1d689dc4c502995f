// The built page, as both shells serve it.
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { isInside } from '../files/project-paths';

/** Monaco sets inline styles. Nothing needs eval, or any other origin. */
const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "worker-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self' data:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

export const SECURITY_HEADERS = {
  'Content-Security-Policy': CONTENT_SECURITY_POLICY,
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
};

const CONTENT_TYPES = new Map([
  ['.html', 'text/html; charset=utf-8'],
  ['.js', 'text/javascript; charset=utf-8'],
  ['.css', 'text/css; charset=utf-8'],
  ['.json', 'application/json'],
  ['.svg', 'image/svg+xml'],
  ['.png', 'image/png'],
  ['.ttf', 'font/ttf'],
  ['.woff2', 'font/woff2'],
]);

interface PageFile {
  body: Uint8Array<ArrayBuffer>;
  headers: Record<string, string>;
}

/** Undefined for anything but one of the page's own files. */
export async function readPageFile(pageFolder: string, urlPath: string): Promise<PageFile | undefined> {
  try {
    const path = join(pageFolder, urlPath === '/' ? 'index.html' : decodeURIComponent(urlPath));
    const type = CONTENT_TYPES.get(extname(path));
    if (!type || !isInside(pageFolder, path)) return undefined;
    // The build puts a hash of an asset's content in its name.
    const caching = urlPath.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-store';
    return {
      body: await readFile(path),
      headers: { ...SECURITY_HEADERS, 'Content-Type': type, 'Cache-Control': caching },
    };
  } catch {
    return undefined;
  }
}
