// One configuration for each build product, chosen by Vite's mode. scripts/web.js runs them.
import { readdirSync } from 'node:fs';
import { builtinModules } from 'node:module';
import { fileURLToPath } from 'node:url';
import { defineConfig, esmExternalRequirePlugin, mergeConfig, type Plugin, type UserConfig } from 'vite';
import {
  guardPages,
  licencesBeside,
  licencesWithin,
  markRelease,
  noteBundledFiles,
} from './scripts/vite-plugins.ts';

const at = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** Rewrites the expression by which one module finds the engine's .wasm files. */
function rewriteWasmUrl(module: RegExp, rewrite: (expression: string) => string): Plugin {
  return {
    name: `wasm-url:${module}`,
    enforce: 'pre',
    transform: (code, id) =>
      module.test(id) ? code.replace(/new URL\([^()]*\.wasm.[^()]*\)/g, rewrite) : undefined,
  };
}

// The glue is always handed its instance, so its own reference would only be a second copy.
const dropGlueUrl = () => rewriteWasmUrl(/wasm\/generated\/headoff(-game)?\.js$/, () => 'location');

// Pages load the engine's parts. An unused whole would be kept for use offline, and in a quick build, where
// it equals the first part, would lend that its unhashed name.
const dropWholeUrl = () => rewriteWasmUrl(/wasm\/engine\/load-whole\.ts$/, () => 'location');

// Library mode inlines every asset that does not say otherwise, which adds 39% to the engine.
const keepWasmApart = () =>
  rewriteWasmUrl(/wasm\/engine\/[^/]*$/, (expression) => expression.replace('.wasm', '.wasm?no-inline'));

/** Lets the bundle stand between script tags, whatever its strings hold. */
const escapeScriptTags: Plugin = {
  name: 'escape-script-tags',
  generateBundle(_, bundle) {
    for (const file of Object.values(bundle)) {
      if (file.type === 'chunk') file.code = file.code.replace(/<(\/?script)/gi, '\\x3C$1');
    }
  },
};

const flatNames = {
  // WebAssembly fits only the scripts of its own build. Two names stay plain, since programs copy them.
  assetFileNames: ({ names }: { names: string[] }) =>
    /^headoff(-game)?\.wasm$/.test(names[0]) ? '[name][extname]' : '[name]-[hash][extname]',
  chunkFileNames: '[name]-[hash].js',
};

const shared: UserConfig = {
  root: at('web'),
  base: './',
  plugins: [dropGlueUrl(), noteBundledFiles()],
  worker: { format: 'es', plugins: () => [dropGlueUrl(), noteBundledFiles()] },
  build: {
    // All that the oldest supported browsers have in common.
    target: 'es2022',
    emptyOutDir: true,
    // A strict content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
};

function pages(): string[] {
  const files = readdirSync(at('web'), { recursive: true, encoding: 'utf8' });
  return files.filter((file) => file.endsWith('.html')).map((file) => at(`web/${file}`));
}

function script(source: string, name: string, output: object): UserConfig['build'] {
  return {
    copyPublicDir: false,
    modulePreload: false,
    // Older than is supported, so that those browsers can read the script and say why it refuses.
    target: ['safari15', 'chrome91', 'firefox90'],
    rolldownOptions: {
      input: at(source),
      preserveEntrySignatures: 'allow-extension',
      output: { ...flatNames, entryFileNames: name, ...output },
    },
  };
}

const products: Record<string, () => UserConfig> = {
  site: () => ({
    plugins: [dropWholeUrl(), guardPages, licencesBeside],
    build: { outDir: at('dist/site'), rolldownOptions: { input: pages() } },
  }),
  guard: () => ({
    build: {
      ...script('web/site/page-guard.ts', 'page-guard.js', { format: 'iife' }),
      outDir: at('dist/site'),
      emptyOutDir: false,
      target: 'es2015',
    },
  }),
  embed: () => ({
    plugins: [dropWholeUrl(), markRelease, licencesBeside],
    worker: { rolldownOptions: { output: { ...flatNames, entryFileNames: flatNames.chunkFileNames } } },
    build: { ...script('web/site/embed-script.ts', 'headoff.js', {}), outDir: at('dist/embed') },
  }),
  standalone: () => ({
    plugins: [licencesWithin, escapeScriptTags],
    build: {
      ...script('web/element/index.ts', 'headoff-standalone.js', { codeSplitting: false }),
      outDir: at('build/standalone'),
      assetsInlineLimit: () => true,
      chunkSizeWarningLimit: 4000,
    },
  }),
  package: () => ({
    plugins: [
      keepWasmApart(),
      esmExternalRequirePlugin({ external: [/^node:/, ...builtinModules] }),
      licencesBeside,
    ],
    worker: { plugins: () => [keepWasmApart()], rolldownOptions: { output: flatNames } },
    build: {
      outDir: at('dist/package'),
      copyPublicDir: false,
      minify: false,
      lib: {
        formats: ['es'],
        entry: {
          index: at('wasm/index.ts'),
          game: at('wasm/game.ts'),
          element: at('web/element/index.ts'),
          'element-server': at('web/element/server.ts'),
          cli: at('wasm/cli/main.ts'),
        },
      },
      rolldownOptions: { output: flatNames },
    },
  }),
};

export default defineConfig(({ mode }) => mergeConfig(shared, (products[mode] ?? products.site)()));
