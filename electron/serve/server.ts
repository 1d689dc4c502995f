import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { SaveRequest, SaveResult } from '../../shared/host/host';
import { CALL_ROUTE, EVENTS_ROUTE, PAGE_PARAMETER, TOKEN_PARAMETER } from '../../shared/host/transport';
import { messageOf } from '../../shared/input-error';
import { UsageError } from '../terminal/exit-status';
import { answerCall } from '../host/arguments';
import { codeOf, reasonFor } from '../files/file-errors';
import { readPageFile, SECURITY_HEADERS } from '../host/page-files';
import { ProjectHost, type HostOptions } from '../host/project-host';
import { DOWNLOAD_ROUTE, Downloads } from './downloads';
import { EventStreams } from './event-streams';
import { ensureOwnOrigin, ensureToken, LOOPBACK, Refusal } from './guard';

/** Room for the draft of a file that is well over the size limit. */
const MAX_BODY_MEGABYTES = 48;

interface ServerOptions extends Omit<HostOptions, 'shell'> {
  /** 0 picks a free one. */
  port: number;
  pageFolder: string;
}

interface EditorServer {
  /** With the token. */
  url: string;
  close(): Promise<void>;
}

async function listen(port: number): Promise<Server> {
  const server = createServer().listen(port, LOOPBACK);
  await once(server, 'listening').catch((error: unknown) => {
    const reason = codeOf(error) === 'EADDRINUSE' ? 'another program is using it' : reasonFor(error);
    throw new UsageError(`Cannot listen on port ${port}: ${reason}. Choose another, or --port 0 for a free one.`);
  });
  return server;
}

async function readArgument(request: IncomingMessage): Promise<unknown> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    bytes += chunk.length;
    if (bytes <= MAX_BODY_MEGABYTES * 2 ** 20) chunks.push(chunk);
  }
  if (bytes > MAX_BODY_MEGABYTES * 2 ** 20) throw new Refusal(413, `The text is over ${MAX_BODY_MEGABYTES} MB.`);
  try {
    return (JSON.parse(Buffer.concat(chunks).toString()) as { argument?: unknown }).argument;
  } catch {
    throw new Refusal(400, 'The request is not a JSON object.');
  }
}

/** Serves the editor and its host to a browser on this machine. */
export async function serveEditor({ port, pageFolder, ...hostOptions }: ServerOptions): Promise<EditorServer> {
  const server = await listen(port);
  const token = randomBytes(24).toString('hex');
  const own = new URL(`http://${LOOPBACK}:${(server.address() as AddressInfo).port}/?${TOKEN_PARAMETER}=${token}`);
  const streams = new EventStreams();
  const downloads = new Downloads();
  const host = new ProjectHost({
    ...hostOptions,
    shell: {
      kind: 'browser',
      emit: (event) => streams.send(event),
      isOpen: (page) => streams.isOpen(page),
      deliverExport: (name, write) => downloads.prepare(name, own.search, write),
    },
  });

  async function call(method: string, page: string, request: IncomingMessage, response: ServerResponse) {
    const argument = await readArgument(request);
    // A page that is closed or reloaded could never collect its export, nor cancel it.
    if (method === 'runExport') response.on('close', () => response.writableEnded || void host.cancelExport());
    const reply = await answerCall(host, method, argument, page);
    const result = reply.ok && method === 'saveFile' ? (reply.value as SaveResult) : undefined;
    if (result?.status === 'saved') {
      // To the launch's other pages, this save is a change on disk.
      const { path, text, encoding } = argument as SaveRequest;
      streams.send({ type: 'file-changed', file: { path, text, encoding, revision: result.revision } }, page);
    }
    response.writeHead(200, { 'Content-Type': 'application/json' }).end(JSON.stringify(reply));
  }

  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    ensureOwnOrigin(request, own);
    const url = new URL(request.url ?? '/', own);
    const { pathname } = url;
    const page = url.searchParams.get(PAGE_PARAMETER) ?? '';
    // The assets are the program's own code, which is no secret.
    if (!pathname.startsWith('/assets/')) ensureToken(url, token);

    const isCall = pathname.startsWith(CALL_ROUTE);
    if (request.method !== (isCall ? 'POST' : 'GET')) throw new Refusal(405, 'This address does not take that method.');
    if (isCall) return call(pathname.slice(CALL_ROUTE.length), page, request, response);
    if (pathname === EVENTS_ROUTE) return streams.add(response, page);
    if (pathname.startsWith(DOWNLOAD_ROUTE)) return downloads.send(pathname, response);
    const file = await readPageFile(pageFolder, pathname);
    if (!file) throw new Refusal(404, 'There is no such page.');
    response.writeHead(200, file.headers).end(file.body);
  }

  server.on('request', (request, response) => {
    response.setHeaders(new Headers({ ...SECURITY_HEADERS, 'Cache-Control': 'no-store' }));
    route(request, response).catch((error: unknown) => {
      if (response.headersSent) return void response.destroy();
      const status = error instanceof Refusal ? error.status : 500;
      response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(messageOf(error));
    });
  });

  return {
    url: own.href,
    async close() {
      server.close();
      await host.close();
      server.closeAllConnections();
      await downloads.clear();
    },
  };
}
