// Tells a file's format from its content, and loads that format's reader alone.
import type { Core } from '../engine/core';
import { HeadoffError } from '../engine/error';
import { fields, parseJson } from './json';
import { bytesOf, checkOptions, textOf } from './options';
import type { Source } from './source';
import type { FileContent, ImportOptions, ImportResult } from './types';
import { malformed, unsupported } from './words';

const imageSignature = /^(\x89PNG|\xff\xd8\xff|GIF8[79]a)/;
const otherSignatures: [RegExp, string][] = [
  [/^RIFF.{4}WEBP/s, 'a WebP image. Save it as PNG'],
  [/^.{4}ftyp/s, 'an AVIF or HEIC image, or a video. Save it as PNG'],
  [/^BM.{4}\0{4}/s, 'a BMP image. Save it as PNG'],
  [/^(II\*\0|MM\0\*)/, 'a TIFF image. Save it as PNG'],
  [/^P[1-6]\s/, 'a Netpbm image. Save it as PNG'],
  [/^%PDF/, 'a PDF document. Save the picture as PNG'],
  [/^PK\p{Cc}{2}/u, 'a ZIP archive or a spreadsheet. Unpack it, or save the sheet as CSV'],
  [/^(\xff\xfe|\xfe\xff)/, 'UTF-16 text. Save it as UTF-8'],
];

async function openJson(json: unknown): Promise<Source> {
  const root = fields(json);
  if ('jsonVersion' in root || 'layerInstances' in root) return (await import('./ldtk')).openLdtk(root);
  if ('tilewidth' in root || root.type === 'template') return (await import('./tiled/index')).openTiled(root);
  return (await import('./matrix')).openJsonMatrix(json);
}

/** Text copied from a chat or a README often comes between lines of three backticks. */
function withoutFence(text: string): string {
  const opening = /^\s*```.*/.exec(text);
  return opening ? text.slice(opening[0].length).trimEnd().replace(/```$/, '') : text;
}

async function openText(core: Core, text: string): Promise<Source> {
  const start = text.trimStart().slice(0, 100);
  if (start === '') throw malformed('The file is empty.');
  if (text.includes('\0')) throw unsupported('The file is neither UTF-8 text nor a PNG, JPEG or GIF image.');
  if (/^[[{]/.test(start)) return openJson(parseJson(text));
  if (/^\/[/*] ?\w/.test(start))
    throw malformed('The file starts with a comment, which JSON does not allow.');
  // A row of tiles may start with a one-way floor, such as <v.
  if (/^<([?!]|[a-z]{3})/i.test(start) && !/^<[vo]{3}/.test(start)) {
    const [{ openTiled }, { parseTiledXml }] = await Promise.all([
      import('./tiled/index'),
      import('./tiled/xml'),
    ]);
    return openTiled(parseTiledXml(text));
  }
  const header = text.slice(0, 500).search(/^[ \t]*type\W+octile/im);
  if (header > 0 || /^"?(type|height|width|version)\b/i.test(start)) {
    // A title is blanked, not cut, so that messages keep their line numbers.
    const title = text.slice(0, Math.max(0, header));
    return (await import('./moving-ai')).openMovingAi(
      core,
      title.replace(/./g, '') + text.slice(title.length),
    );
  }
  return (await import('./plain-text')).openPlainText(text);
}

/** Parses a file once, for a preview that reads it with one set of options after another. */
export async function inspectMap(core: Core, content: FileContent): Promise<Source> {
  const bytes = bytesOf(content);
  const signature = String.fromCharCode(...bytes.subarray(0, 12));
  if (imageSignature.test(signature)) return (await import('./image/index')).openImage(bytes);
  const other = otherSignatures.find(([pattern]) => pattern.test(signature));
  if (other) throw unsupported(`Headoff does not read this file, which is ${other[1]}.`);
  return openText(core, withoutFence(textOf(bytes)));
}

export async function importMap(
  core: Core,
  content: FileContent,
  options: ImportOptions = {},
): Promise<ImportResult> {
  checkOptions(options);
  try {
    const { map, notes, agents, question } = await (await inspectMap(core, content)).read(options);
    if (question) throw question;
    return agents ? { map, notes, agents } : { map, notes };
  } catch (cause) {
    if (!options.name || !(cause instanceof HeadoffError)) throw cause;
    throw new HeadoffError(cause.code, cause.field, `${options.name}: ${cause.message}`, { cause });
  }
}
