/** Fails if the built app, its libraries included, uses what one of the oldest browsers lacks. */
import { globSync, readFileSync } from 'node:fs';
import { tooNewInCss, tooNewInScript } from './too-new.ts';

/** What the app works without. */
const OPTIONAL = [
  // They only change the looks.
  /^(cursor: .*|forced-color-adjust|resize|text-size-adjust|text-wrap)$/,
  // The app asks whether they exist.
  /^navigator\.(setAppBadge|share|vibrate|wakeLock)$/,
  // So do Svelte and @noble/hashes.
  /\.(createHTML|createPolicy|fromHex|toHex)\b/,
];

const files = globSync('../config/dist/**/*.{css,js}');
const faults = files.flatMap((path) =>
  (path.endsWith('.css') ? tooNewInCss : tooNewInScript)(readFileSync(path, 'utf8'))
    .filter((use) => !OPTIONAL.some((pattern) => pattern.test(use)))
    .map((use) => `${use} is too new, in ${path}`),
);
if (!files.length) faults.push('The app is not built.');
for (const fault of faults) console.error(fault);
process.exitCode = faults.length ? 1 : 0;
