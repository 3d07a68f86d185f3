// Makes the build an installable web app: its manifest, and the list of files that the service worker keeps.
import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

const WATER = '#030710';

export function offlineApp(): Plugin[] {
  return VitePWA({
    // A generated worker would keep the same files for everyone, and WebGL2 players have no use for WebGPU's.
    strategies: 'injectManifest',
    srcDir: 'src/platform',
    filename: 'service-worker.ts',
    injectRegister: false,
    includeManifestIcons: false,
    injectManifest: {
      buildPlugins: { vite: [{ name: 'teem:quiet', config: () => ({ logLevel: 'warn' }) }] },
      rollupFormat: 'iife',
      globPatterns: ['**/*.{html,js,css,woff2,wav,png}'],
    },
    manifest: {
      name: 'Teem',
      short_name: 'Teem',
      description: 'A bullet heaven against a swarm of up to a million enemies that evolves.',
      display: 'fullscreen',
      categories: ['games'],
      background_color: WATER,
      theme_color: WATER,
      icons: ['any', 'maskable'].flatMap((purpose) =>
        [192, 512].map((side) => ({
          src: `icons/icon-${side}.png`,
          sizes: `${side}x${side}`,
          type: 'image/png',
          purpose,
        })),
      ),
    },
  });
}
