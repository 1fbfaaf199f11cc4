import { HeadoffError } from '../../engine/error';
import { companion } from '../companions';
import { type Fields, fields, parseJson } from '../json';
import { textOf } from '../options';
import type { ImportOptions } from '../types';
import { pastLimit, quote } from '../words';

const mostOtherFiles = 1000;

/** External tilesets and templates, each parsed once. */
export class OtherFiles {
  readonly missing = new Set<string>();
  private readonly parsed = new Map<string, Fields>();

  constructor(private readonly files: ImportOptions['files']) {}

  /** Nothing, for a file that was not given. `paths` are all that the map has of this kind. */
  async open(path: string, paths: string[]): Promise<Fields> {
    if (paths.length > mostOtherFiles)
      throw pastLimit('The map is past the limit of 1,000 tilesets or templates.');
    const known = this.parsed.get(path) ?? (await this.parse(path, paths));
    this.parsed.set(path, known);
    return known;
  }

  private async parse(path: string, paths: string[]): Promise<Fields> {
    try {
      const file = companion(this.files, path, paths);
      if (file === undefined) this.missing.add(path);
      const content = textOf(file ?? '{}');
      if (!content.trimStart().startsWith('<')) return fields(parseJson(content));
      return (await import('./xml')).parseTiledXml(content);
    } catch (cause) {
      if (!(cause instanceof HeadoffError)) throw cause;
      throw new HeadoffError(cause.code, 'files', `In ${quote(path)}: ${cause.message}`, { cause });
    }
  }
}
