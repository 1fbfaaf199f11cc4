// What vite.config.ts adds to a product so that it can be published.
import { createHash } from 'node:crypto';
import { resolve } from 'node:path';
import type { Plugin, Rolldown } from 'vite';
import { licenceNotices } from './licences.js';

const licences = 'licences.md';
/** Of the product and of its workers, which are bundled apart and before it. */
const bundledFiles = new Set<string>();

const chunksOf = (bundle: Rolldown.OutputBundle) =>
  Object.values(bundle).filter((file) => file.type === 'chunk');

export function noteBundledFiles(): Plugin {
  let root = '';
  return {
    name: 'note-bundled-files',
    configResolved(config) {
      root = config.root;
    },
    generateBundle(_, bundle) {
      for (const file of Object.values(bundle)) {
        const sources =
          file.type === 'chunk' ? file.moduleIds : file.originalFileNames.map((name) => resolve(root, name));
        for (const source of sources) bundledFiles.add(source);
      }
    },
  };
}

export const licencesBeside: Plugin = {
  name: 'licences-beside',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: licences, source: licenceNotices(bundledFiles) });
  },
};

/** For a script that travels alone. */
export const licencesWithin: Plugin = {
  name: 'licences-within',
  generateBundle(_, bundle) {
    const notices = licenceNotices(bundledFiles).replaceAll('*/', '* /');
    for (const chunk of chunksOf(bundle)) chunk.code += `\n/*!\n${notices}*/\n`;
  },
};

/** Lets the embed script tell itself from that of another release, and names its licences. */
export const markRelease: Plugin = {
  name: 'mark-release',
  generateBundle(_, bundle) {
    for (const chunk of chunksOf(bundle).filter(({ isEntry }) => isEntry)) {
      const digest = createHash('sha256').update(chunk.code).digest('hex').slice(0, 16);
      chunk.code = chunk.code.replace('headoff-release-mark', `headoff-release-${digest}`);
      chunk.code += `\n/*! Headoff. Its licence and others are in ${licences}, beside this file. */\n`;
    }
  },
};

/** Puts web/site/page-guard.ts before the scripts of every page. */
export const guardPages: Plugin = {
  name: 'guard-pages',
  apply: 'build',
  transformIndexHtml: {
    order: 'post',
    handler(html, { path }) {
      const root = '../'.repeat(path.split('/').length - 2);
      return html.replace('<script', `<script defer src="${root}page-guard.js"></script>\n    $&`);
    },
  },
};
