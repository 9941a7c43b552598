/** The oldest browsers that work. The README and the notice for older ones name them too. */
export const OLDEST = { chrome: '117', firefox: '121', safari: '16.4', safari_ios: '16.4' } as const;

/** Vite rewrites syntax and adds prefixes for these. */
export const TARGET = Object.entries(OLDEST).map(([name, version]) => name.replace('safari_', '') + version);
