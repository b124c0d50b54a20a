import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { Builder } from 'selenium-webdriver';
import { freePort } from '../../support/server-process.ts';

const GTK_FILES = {
  // The toolbar's buttons would keep the window wider than a phone.
  'gtk.css': '* { min-width: 0; padding: 0; margin: 0; }',
  // The first is `prefers-reduced-motion`. With the second, two quick taps on one spot are never a double click.
  'settings.ini': '[Settings]\ngtk-enable-animations=0\ngtk-double-click-time=0\n',
};

interface Setting {
  /** For all that the browser writes. */
  home: string;
  display: string;
  proxy: string;
}

/** WebKitGTK's MiniBrowser, with a fake camera and microphone, on Shanghai's clock. */
export async function startBrowser({ home, display, proxy }: Setting) {
  const gtk = join(home, '.config/gtk-3.0');
  await mkdir(gtk, { recursive: true });
  for (const [name, text] of Object.entries(GTK_FILES)) await writeFile(join(gtk, name), text);

  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const service = spawn('WebKitWebDriver', [`--port=${port}`], {
    // It leads a process group, so that the browser's own processes can be ended with it.
    detached: true,
    stdio: ['ignore', 'ignore', 'pipe'],
    env: {
      PATH: process.env.PATH,
      HOME: home,
      XDG_RUNTIME_DIR: home,
      DISPLAY: display,
      TZ: 'Asia/Shanghai',
      // Otherwise GTK starts a message bus, which outlives it.
      DBUS_SESSION_BUS_ADDRESS: 'disabled:',
      NO_AT_BRIDGE: '1',
      // There is no graphics card, and imitating one is slow.
      WEBKIT_DISABLE_DMABUF_RENDERER: '1',
      // The sandbox cannot start as root in a container.
      ...(process.getuid?.() === 0 && { WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS: '1' }),
    },
  });
  let log = '';
  service.stderr.on('data', (chunk) => (log += chunk));
  // Each of the processes holds that pipe, so it closes when the last has gone.
  const ended = once(service, 'close');
  const kill = () => void (service.stderr.closed || process.kill(-service.pid!, 'SIGKILL'));
  process.once('exit', kill);

  async function close() {
    process.off('exit', kill);
    kill();
    await ended;
  }

  try {
    await expect(() => fetch(`${url}/status`)).toPass({ timeout: 30_000, intervals: [50] });
    // Given a server, Selenium looks for no driver and downloads none.
    const driver = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(url)
      .withCapabilities({
        browserName: 'MiniBrowser',
        proxy: { proxyType: 'manual', httpProxy: proxy, sslProxy: proxy },
        'webkitgtk:browserOptions': {
          // A call would not go through the proxy. Debian's build has no WebRTC, and no other is to use it.
          args: ['--automation', '--enable-mock-capture-devices=true', '--enable-webrtc=false'],
        },
      })
      .build();
    return { driver, log: () => log, close };
  } catch (cause) {
    await close();
    throw new Error(`WebKit did not start:\n${log}`, { cause });
  }
}
