// Tells a file's format from its content, and loads that format's reader alone.
import type { Core } from '../engine/core';
import { HeadoffError } from '../engine/error';
import { complete } from './complete';
import { fields, parseJson } from './json';
import { bytesOf, checkOptions, textOf } from './options';
import { refuseOtherBytes, refuseOtherJson, refuseOtherText } from './other-formats';
import type { Reader, Source } from './source';
import type { FileContent, ImportOptions, ImportResult } from './types';
import { malformed, unsupported } from './words';

const imageSignature = /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|(\xef\xbb\xbf)?P[1-6]\s+[#\d])/;

async function openJson(json: unknown): Promise<Reader> {
  const root = fields(json);
  refuseOtherJson(root);
  if ('jsonVersion' in root || 'layerInstances' in root) return (await import('./ldtk/index')).openLdtk(root);
  if ('tilewidth' in root || root.type === 'template') return (await import('./tiled/index')).openTiled(root);
  return (await import('./text/matrix')).openJsonMatrix(json);
}

/** YAML may be spelt as JSON, and other JSON has images too. */
function isRosDescription(text: string): boolean {
  const start = text.slice(0, 4000).trimStart();
  const has = (key: string) => new RegExp(`(^|[{,])[ \\t]*["']?${key}["']? *:`, 'im').test(start);
  return has('image') && (has('free_thresh') || (!/^[[{<]/.test(start) && has('(resolution|origin)')));
}

/** Text copied from a chat or a README often comes between lines of three backticks. */
function withoutFence(text: string): string {
  const opening = /^\s*```.*/.exec(text);
  return opening ? text.slice(opening[0].length).trimEnd().replace(/```$/, '') : text;
}

async function openText(core: Core, text: string): Promise<Reader> {
  const start = text.trimStart().slice(0, 100);
  if (start === '') throw malformed('The file is empty.');
  if (text.includes('\0')) throw unsupported('The file is neither UTF-8 text nor a PNG, JPEG or GIF image.');
  refuseOtherText(text);
  if (/^[ \t]*mesh[\s,]+\d[\s,]+\d/im.test(text.slice(0, 500))) {
    return (await import('./mesh-file')).openMeshFile(core, text);
  }
  if (isRosDescription(text)) return (await import('./image/ros')).openRos(text);
  const isHeading = /^\[[a-z][\w ]*\] *[\r\n]/i.test(start);
  if (/^[[{]/.test(start) && !isHeading) return openJson(parseJson(text));
  if (/^\/[/*]/.test(start) && /^[ \t]*[[{]/m.test(text.slice(0, 4000)))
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
  return (await import('./text/plain-text')).openPlainText(text);
}

async function openReader(core: Core, bytes: Uint8Array): Promise<Reader> {
  const signature = String.fromCharCode(...bytes.subarray(0, 16));
  if (imageSignature.test(signature)) return (await import('./image/index')).openImage(bytes);
  refuseOtherBytes(signature);
  return openText(core, withoutFence(textOf(bytes)));
}

/** Parses a file once, for a preview that reads it with one set of options after another. */
export async function inspectMap(core: Core, content: FileContent): Promise<Source> {
  const reader = await openReader(core, bytesOf(content));
  return { ...reader, read: async (options) => complete(await reader.read(options), options) };
}

export async function importMap(
  core: Core,
  content: FileContent,
  options: ImportOptions = {},
): Promise<ImportResult> {
  checkOptions(options);
  try {
    const { question, choices, art, ...result } = await (await inspectMap(core, content)).read(options);
    if (question) throw question.error;
    return result;
  } catch (cause) {
    if (!options.name || !(cause instanceof HeadoffError)) throw cause;
    throw new HeadoffError(cause.code, cause.field, `${options.name}: ${cause.message}`, { cause });
  }
}
