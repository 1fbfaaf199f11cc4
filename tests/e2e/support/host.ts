// A static host that can be deployed to, and that misbehaves as real ones do.
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, extname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { writeFileList } from '../../../scripts/site/earlier-files.js';
import { filesIn, hashedName } from '../../../scripts/site/files.js';
import { writeServiceWorker } from '../../../scripts/site/offline.js';
import { siteFolder, types } from './browser';

/**
 * Writes the site as a later build would: every hashed file has another name, and every script sets the
 * global `release` to `name`.
 */
export function writeRelease(folder, name) {
  const files = filesIn(siteFolder);
  const hashes = files
    .filter((file) => hashedName.test(file))
    .map((file) => file.match(/-.{8}(?=\.\w+$)/)[0]);
  const anyHash = new RegExp(hashes.join('|'), 'g');
  const renamed = (text) => text.replace(anyHash, (hash) => hash.slice(0, -3) + name.slice(0, 3));
  const rewritten = (file, bytes) => {
    if (!/\.(js|html|css)$/.test(file)) return bytes;
    const text = renamed(String(bytes)).replace(/headoff-release-\w+/, `headoff-release-${name}`);
    return file.endsWith('.js') ? `${text}\n;self.release = '${name}';` : text;
  };
  for (const file of files) {
    const target = join(folder, renamed(file));
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, rewritten(file, readFileSync(join(siteFolder, file))));
  }
  writeServiceWorker(folder);
  writeFileList(folder);
  return folder;
}

/**
 * Serves `host.folder` under /site/ for ten minutes' caching, as GitHub Pages does, and `host.page` at /.
 * With `cleanUrls`, addresses that end in .html are redirected. `host.fault` answers in its place.
 */
export async function startHost({ cleanUrls = false } = {}) {
  const server = createServer((request, response) => {
    if (host.fault) return host.fault(response);
    const { pathname, search } = new URL(request.url, host.origin);
    if (pathname === '/') return response.writeHead(200, { 'Content-Type': types['.html'] }).end(host.page);
    if (pathname === '/favicon.ico') return response.writeHead(204).end();
    if (cleanUrls && pathname.endsWith('.html'))
      return response.writeHead(308, { Location: pathname.replace(/(index)?\.html$/, '') + search }).end();
    const path = join(host.folder, pathname.replace(/^\/site/, ''));
    const file = [path, `${path}.html`, join(path, 'index.html')].find(
      (name) => existsSync(name) && statSync(name).isFile(),
    );
    if (!file) return response.writeHead(404).end();
    response.writeHead(200, {
      'Content-Type': types[extname(file)] ?? 'text/plain',
      'Cache-Control': 'max-age=600',
      'Access-Control-Allow-Origin': '*',
    });
    response.end(readFileSync(file));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  const close = () => server.close().closeAllConnections();
  const host = { origin, url: `${origin}/site/`, folder: siteFolder, page: '', fault: undefined, close };
  onTestFinished(close);
  return host;
}
