// A link is "#s1=" for a scene or "#c1=" for a challenge, the length of what follows in base 36, a dot, and the
// deflated payload in base64url.
import { HeadoffError } from '../engine/error';
import { checkFileSize } from '../engine/limits';

/** Its first letter marks the link. */
type Content = 'scene' | 'challenge';

const linkFormat = 1;

function toBase64Url(bytes: Uint8Array): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function fromBase64Url(text: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (letter) =>
    letter.charCodeAt(0),
  );
}

/** Stops as soon as the output is past the limit. */
async function inflate(bytes: Uint8Array<ArrayBuffer>): Promise<Uint8Array> {
  let size = 0;
  const meter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      checkFileSize(size, 'link');
      output.enqueue(chunk);
    },
  });
  const stream = new Blob([bytes])
    .stream()
    .pipeThrough(new DecompressionStream('deflate'))
    .pipeThrough(meter);
  try {
    return new Uint8Array(await new Response(stream).arrayBuffer());
  } finally {
    // Browsers report a failed stream as a network error, which would hide the cause.
    checkFileSize(size, 'link');
  }
}

const refusal = (message: string, cause?: unknown) => new HeadoffError('syntax', 'link', message, { cause });

/** The encoded part of a link. Whatever follows it, such as a sentence's full stop, is ignored. */
function payloadOf(content: Content, link: unknown): string {
  if (typeof link !== 'string' && !(link instanceof URL)) {
    throw new HeadoffError('invalid', 'link', 'link must be a URL, or its fragment such as "#s1=…".');
  }
  checkFileSize(String(link).length, 'link');
  // Mail programs wrap long lines, and some apps escape the punctuation.
  const form = new RegExp(String.raw`(?:^|#|%23)${content[0]}(\d+)(?:=|%3D)([0-9a-z]*)(\.?)([\w-]*)`, 'i');
  const match = form.exec(String(link).replace(/\s+/g, ''));
  if (!match)
    throw refusal(
      `The link holds no ${content}: it is cut off before its "#${content[0]}1=" part, or is not a Headoff link.`,
    );
  const [, format, stated, dot, payload] = match;
  if (Number(format) !== linkFormat) {
    const message = `The link has format ${format}, from a newer Headoff; this one reads format ${linkFormat}.`;
    throw new HeadoffError('unsupported', 'link', message);
  }
  const length = Number.parseInt(stated, 36);
  if (!dot || payload.length < length) {
    const missing = dot ? `${length - payload.length} of its characters are` : 'nearly all of it is';
    throw refusal(
      `The link is cut off: ${missing} missing. Ask for the whole link, or for the ${content} as a file.`,
    );
  }
  return payload.slice(0, length);
}

export async function seal(content: Content, bytes: Blob): Promise<string> {
  const stream = bytes.stream().pipeThrough(new CompressionStream('deflate'));
  const payload = toBase64Url(new Uint8Array(await new Response(stream).arrayBuffer()));
  return `#${content[0]}${linkFormat}=${payload.length.toString(36)}.${payload}`;
}

export async function unseal<Result>(
  content: Content,
  link: string | URL,
  read: (bytes: Uint8Array) => Result,
): Promise<Result> {
  const payload = payloadOf(content, link);
  try {
    return read(await inflate(fromBase64Url(payload)));
  } catch (error) {
    if (error instanceof HeadoffError) throw error;
    throw refusal('The link is damaged: some of its characters were changed. Ask for it again.', error);
  }
}
