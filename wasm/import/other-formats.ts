// Files that people may well try, and that are refused by their true names.
import { type Fields, records } from './json';
import { unsupported } from './words';

type Signs = [sign: RegExp, whatAndAdvice: string][];

const fromGodot = 'Export its tile map as CSV, or open the Tiled or LDtk level that it came from';
const fromOgmo = 'Save its grid layer as rows of 0 and 1';

const signatures: Signs = [
  [/^RIFF.{4}WEBP/s, 'a WebP image. Save it as PNG'],
  [/^.{4}ftyp/s, 'an AVIF or HEIC image, or a video. Save it as PNG'],
  [/^BM.{4}\0{4}/s, 'a BMP image. Save it as PNG'],
  [/^(II\*\0|MM\0\*)/, 'a TIFF image. Save it as PNG'],
  [/^P7\s+WIDTH/, 'a PAM image. Save it as PNG or PGM'],
  [/^%PDF/, 'a PDF document. Save the picture as PNG'],
  [/^PK\p{Cc}{2}/u, 'a ZIP archive or a spreadsheet. Unpack it, or save the sheet as CSV'],
  [/^(\xff\xfe|\xfe\xff)/, 'UTF-16 text. Save it as UTF-8'],
  [/^RS(RC|CC)\p{Cc}/u, `a binary Godot scene or resource. ${fromGodot}`],
];

const openings: Signs = [
  [/^\[gd_scene\b/m, `a Godot scene. ${fromGodot}`],
  [/^\[gd_resource\b/m, `a Godot resource. ${fromGodot}`],
  [/^config_version=\d/m, `a Godot project. ${fromGodot}`],
  [/^%TAG !u! /m, 'a Unity scene or asset. Export its tile map as CSV'],
  [/^(<\?xml[^>]*>\s*)?<level\s[^>]*\bwidth=/, `an Ogmo Editor 2 level. ${fromOgmo}`],
  [/<OgmoVersion>/, `an Ogmo Editor 2 project. ${fromOgmo}`],
  [/^return \{[^{}]*\bluaversion\b/, "Tiled's export for Lua. Open the .tmx or .tmj"],
];

const refusal = (what: string) => unsupported(`Headoff does not read this file, which is ${what}.`);

function refuseBy(signs: Signs, start: string): void {
  const found = signs.find(([sign]) => sign.test(start));
  if (found) throw refusal(found[1]);
}

export const refuseOtherBytes = (signature: string) => refuseBy(signatures, signature);

export const refuseOtherText = (text: string) => refuseBy(openings, text.slice(0, 2000).trimStart());

export function refuseOtherJson(root: Fields): void {
  if ('ogmoVersion' in root || records(root.layers).some((layer) => '_eid' in layer)) {
    throw refusal(`an Ogmo Editor ${'levelPaths' in root ? 'project' : 'level'}. ${fromOgmo}`);
  }
  if (root.type === 'world') throw refusal('a Tiled world. Open one of its maps');
  if ('automappingRulesFile' in root) throw refusal('a Tiled project. Open one of its maps');
}
