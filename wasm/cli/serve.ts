import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type send from 'send';

const loopback = '127.0.0.1';
export const defaultPort = 4173;

async function listen(server: Server, port: number): Promise<string> {
  await once(server.listen(port, loopback), 'listening');
  return `http://${loopback}:${(server.address() as AddressInfo).port}/`;
}

/** Each request looks for its file anew, so the folder may be rebuilt meanwhile. */
function answerFrom(root: string, sendFile: typeof send) {
  return (request: IncomingMessage, response: ServerResponse) => {
    const refuse = ({ status, headers }: { status: number; headers?: Record<string, string> }) => {
      if (response.headersSent) response.destroy();
      // A path that is damaged, or leads out of the folder, is simply not there.
      else response.writeHead([400, 403].includes(status) ? 404 : status, headers).end();
    };
    response.setHeader('Cache-Control', 'no-cache');
    // Pages of other origins, sandboxed frames among them, may load the embed script.
    response.setHeader('Access-Control-Allow-Origin', '*');
    const [path] = (request.url ?? '/').split('?');
    sendFile(request, path, { root, extensions: ['html'] })
      .on('error', refuse)
      .pipe(response);
  };
}

/** Serves a folder on loopback. Without a port, it takes the usual one or else any that is free. */
export async function serveFolder(folder: string, port?: number): Promise<{ url: string; server: Server }> {
  // Its table of file types would slow the start of every other command.
  const server = createServer(answerFrom(folder, (await import('send')).default));
  const url = await listen(server, port ?? defaultPort).catch((error: NodeJS.ErrnoException) => {
    if (port === undefined && error.code === 'EADDRINUSE') return listen(server, 0);
    throw error;
  });
  return { url, server };
}
