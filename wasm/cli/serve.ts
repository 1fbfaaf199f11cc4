import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';

const loopback = '127.0.0.1';
export const defaultPort = 4173;

async function listen(server: Server, port: number): Promise<string> {
  await once(server.listen(port, loopback), 'listening');
  return `http://${loopback}:${(server.address() as AddressInfo).port}/`;
}

/** Serves a folder on loopback. Without a port, it takes the usual one or else any that is free. */
export async function serveFolder(folder: string, port?: number): Promise<{ url: string; server: Server }> {
  // sirv lists the folder once and answers from that list, so a request never becomes a path.
  const files = sirv(folder, {
    etag: true,
    setHeaders(response) {
      response.setHeader('Cache-Control', 'no-cache');
      // Pages of other origins, sandboxed frames among them, may load the embed script.
      response.setHeader('Access-Control-Allow-Origin', '*');
    },
  });
  const server = createServer(files);
  const url = await listen(server, port ?? defaultPort).catch((error: NodeJS.ErrnoException) => {
    if (port === undefined && error.code === 'EADDRINUSE') return listen(server, 0);
    throw error;
  });
  return { url, server };
}
