import { svelte } from '@sveltejs/vite-plugin-svelte';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { chunks } from './tools/chunks.ts';
import { TARGET } from './tools/browsers/oldest.ts';
import { compress } from './tools/compress.ts';
import { messages } from './tools/messages/plugin.ts';

const installable = VitePWA({
  strategies: 'injectManifest',
  srcDir: 'src/worker',
  filename: 'service-worker.ts',
  injectRegister: false,
  injectManifest: { globPatterns: ['**/*.{css,html,js,svg,woff2}'], rollupFormat: 'iife' },
  includeManifestIcons: false,
  manifest: {
    id: '/',
    name: 'Tablée',
    short_name: 'Tablée',
    categories: ['games'],
    display: 'standalone',
    background_color: '#f8efdf',
    theme_color: '#f8efdf',
    icons: [
      { src: '/icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: '/icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: '/icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  },
});

export default defineConfig(({ mode }) => ({
  plugins: [messages(), svelte(), installable, compress()],
  logLevel: 'warn',
  build: {
    outDir: '../config/dist',
    emptyOutDir: true,
    target: TARGET,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      checks: { bundlerTimings: false },
      preserveEntrySignatures: 'allow-extension',
      output: { codeSplitting: chunks() },
    },
  },
  resolve: mode === 'test' ? { conditions: ['browser'] } : {},
  test: {
    environment: 'jsdom',
    // Starting jsdom and compiling the modules cost more than the tests, so one worker does each once.
    pool: 'threads',
    maxWorkers: 1,
    isolate: false,
    setupFiles: 'tools/test-setup.ts',
    testTimeout: 60_000,
  },
}));
