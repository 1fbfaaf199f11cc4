// WebKitGTK on a virtual screen, through its own WebDriver. Playwright drives only its own build of WebKit.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { onTestFinished, vi } from 'vitest';
import { findProgram } from '../../../scripts/shell.js';

const [driver, screen] = [findProgram('WebKitWebDriver'), findProgram('Xvfb')];
export const hasWebKit = Boolean(driver && screen);

/** Starts a program until the test ends. */
export function startProgram(program, args, options) {
  const child = spawn(program, args, options);
  const exited = once(child, 'exit');
  onTestFinished(async () => {
    child.kill();
    await exited;
  });
  return child;
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** A browser until the test ends. Returns a function that posts a WebDriver command to it. */
export async function startWebKit(home, args = []) {
  const server = startProgram(
    screen,
    ['-displayfd', '1', '-screen', '0', '1280x900x24', '-nolisten', 'tcp'],
    {
      stdio: ['ignore', 'pipe', 'ignore'],
    },
  );
  const [display] = await once(server.stdout, 'data');
  const port = await freePort();
  // Drawing through a software GPU would take most of the test's time.
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    DISPLAY: `:${Number(display)}`,
    WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1',
  };
  startProgram(driver, [`--port=${port}`], { stdio: 'ignore', env });

  async function send(method, path, body?) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}. ${value.message}`);
    return value;
  }
  await vi.waitFor(() => send('GET', '/status'), { timeout: 60_000 });
  const alwaysMatch = {
    'webkitgtk:browserOptions': { args: ['--automation', ...args] },
    timeouts: { script: 150_000 },
  };
  const { sessionId } = await send('POST', '/session', { capabilities: { alwaysMatch } });
  onTestFinished(() => send('DELETE', `/session/${sessionId}`));
  return (command, body = {}) => send('POST', `/session/${sessionId}/${command}`, body);
}
