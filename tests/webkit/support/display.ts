import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import sharp from 'sharp';

const [WIDTH, HEIGHT] = [1100, 950];

/** An X display that exists only in memory, and in a file of `directory`. */
export async function openDisplay(directory: string) {
  const xvfb = spawn(
    'Xvfb',
    ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', `${WIDTH}x${HEIGHT}x24`, '-fbdir', directory],
    { stdio: ['ignore', 'pipe', 'pipe'] },
  );
  let log = '';
  xvfb.stderr.on('data', (chunk) => (log += chunk));
  const ended = once(xvfb, 'close');
  const kill = () => void xvfb.kill();
  process.once('exit', kill);
  const number = await new Promise<number>((resolve, reject) => {
    xvfb.stdout.once('data', (line) => resolve(Number(String(line))));
    void ended.then(() => reject(new Error(`Xvfb stopped:\n${log}`)), reject);
  });

  return {
    name: `:${number}`,
    /** Its top left, as a PNG. WebKit's own screenshot command hangs, and would leave out native pickers. */
    async capture(width: number, height: number) {
      // An XWD file ends with its pixels, each as blue, green, red and a spare byte.
      const pixels = (await readFile(join(directory, 'Xvfb_screen0'))).subarray(-WIDTH * HEIGHT * 4);
      const rgb = Buffer.alloc(WIDTH * HEIGHT * 3);
      for (let at = 0; at < WIDTH * HEIGHT; at++) rgb.writeUIntBE(pixels.readUIntLE(at * 4, 3), at * 3, 3);
      return sharp(rgb, { raw: { width: WIDTH, height: HEIGHT, channels: 3 } })
        .extract({ left: 0, top: 0, width, height })
        .png()
        .toBuffer();
    },
    async close() {
      process.off('exit', kill);
      kill();
      await ended;
    },
  };
}
