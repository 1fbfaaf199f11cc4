// The lessons' figures, read from their HTML.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../support/files';

const folder = join(root, 'web/learn');

export const course = readdirSync(folder)
  .filter((file) => file.endsWith('.html'))
  .map((file) => readFileSync(join(folder, file), 'utf8'))
  .join('');

export const sectionWith = (text) =>
  course.match(/<section.*?<\/section>/gs).find((section) => section.includes(text));

export function sceneIn(section) {
  const example = section.match(/src="\.\.\/(scenes\/.*?)"/)?.[1];
  if (example) return JSON.parse(readFileSync(join(root, 'core', example), 'utf8'));
  const [, rows, json] = section.match(/<pre>(.*?)<\/pre>\s*<script[^>]*>(.*?)<\/script>/s);
  const scene = JSON.parse(json);
  return { format: 1, ...scene, map: { ...scene.map, rows: rows.trim().split(/\s+/) } };
}
