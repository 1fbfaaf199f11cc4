// Whatever was thrown, as a code and a sentence.
import { CommanderError } from 'commander';
import { HeadoffError, messageOf } from '../engine/error';

const systemReasons: Record<string, string> = {
  ENOENT: 'There is no such file or folder',
  EISDIR: 'A file is needed, and not a folder',
  EACCES: 'Permission was refused',
  ENOSPC: 'The disk is full',
  EDQUOT: 'The disk quota is used up',
  EFBIG: 'The file is larger than the system allows',
  EROFS: 'The disk is read-only',
  EADDRINUSE: 'Another program holds that port. Choose one with --port',
};

export function describe(error: unknown): { code: string; field: string; message: string } {
  if (error instanceof HeadoffError) return { code: error.code, field: error.field, message: error.message };
  if (error instanceof CommanderError) return { code: 'usage', field: '', message: error.message };
  const { code = '', syscall, path } = error as NodeJS.ErrnoException;
  if (!syscall) return { code: 'internal', field: '', message: `A fault in Headoff: ${messageOf(error)}` };
  const reason = systemReasons[code];
  return {
    code: 'system',
    field: '',
    message: reason ? `${reason}${path ? `: ${path}` : '.'}` : messageOf(error),
  };
}
