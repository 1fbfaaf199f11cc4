import { imageDimensionsFromData } from 'image-dimensions';
import { unreadable } from '../inflate';
import { unsupported } from '../words';
import { checkImageSize, type Greys, type Shade } from './greys';
import { decodeNetpbm, isNetpbm } from './netpbm';

async function decodeAs(type: string, bytes: Uint8Array, shade: Shade): Promise<Greys> {
  if (type === 'Netpbm') return decodeNetpbm(bytes, shade);
  if (type === 'PNG') return (await import('./png')).decodePng(bytes, shade);
  if (type === 'JPEG') return (await import('./jpeg')).decodeJpeg(bytes, shade);
  if (type === 'GIF') return (await import('./gif')).decodeGif(bytes, shade);
  throw unsupported(`Headoff does not read ${type} images. Save it as PNG.`);
}

function checkedType(bytes: Uint8Array): string {
  if (isNetpbm(bytes)) return 'Netpbm';
  const header = imageDimensionsFromData(bytes);
  checkImageSize(header?.width, header?.height);
  return header?.type.toUpperCase() ?? '';
}

export async function decodeImage(bytes: Uint8Array, shade: Shade): Promise<Greys & { format: string }> {
  const type = checkedType(bytes);
  const format = `${type} image`;
  const image = await decodeAs(type, bytes, shade).catch((cause) => {
    throw unreadable(`The ${format}`, cause);
  });
  return { ...image, format };
}
