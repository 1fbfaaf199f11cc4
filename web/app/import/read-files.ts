import { checkFileSize } from '../../../wasm/engine/limits';

export async function readFiles(files: File[]): Promise<Record<string, ArrayBuffer>> {
  for (const { size } of files) checkFileSize(size, 'file');
  const entries = files.map(async (file) => [file.name, await file.arrayBuffer()]);
  return Object.fromEntries(await Promise.all(entries));
}
