import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';

const TEXT = /\.(css|html|js|svg|webmanifest)$/;

/** Writes .gz and .br beside each text file, for the server to send as they are. */
export function compress(): Plugin {
  let folder = '';
  return {
    name: 'compress',
    apply: 'build',
    enforce: 'post',
    configResolved: ({ root, build }) => void (folder = resolve(root, build.outDir)),
    closeBundle: {
      order: 'post',
      sequential: true,
      handler() {
        for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
          if (!TEXT.test(name)) continue;
          const text = readFileSync(join(folder, name));
          writeFileSync(join(folder, `${name}.gz`), gzipSync(text, { level: 9 }));
          writeFileSync(join(folder, `${name}.br`), brotliCompressSync(text));
        }
      },
    },
  };
}
