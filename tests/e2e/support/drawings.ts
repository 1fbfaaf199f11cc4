// An element's SVG, held against its canvas.

/**
 * Runs in the page. `unlike` is the share of 4-pixel squares that plainly differ, which forgives only the
 * smoothing of edges and letters. `lost` is what the canvas has written, and the SVG does not hold as text.
 */
export async function compareWithCanvas(element) {
  const canvas = element.shadowRoot.querySelector('canvas');
  const written = [];
  const screen = canvas.getContext('2d');
  screen.fillText = (...args) => {
    written.push(args[0]);
    Object.getPrototypeOf(screen).fillText.apply(screen, args);
  };
  // This also has the canvas drawn again.
  const svg = element.toSVG();
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await Promise.all([image.decode(), new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))]);
  const { width, height } = canvas;
  const pixelsOf = (source, ...size) => {
    const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
    context.fillStyle = getComputedStyle(canvas.closest('.frame')).backgroundColor;
    context.fillRect(0, 0, width, height);
    context.drawImage(source, 0, 0, ...size);
    return context.getImageData(0, 0, width, height).data;
  };
  const file = new DOMParser().parseFromString(svg, 'image/svg+xml');
  const size = ['width', 'height'].map((side) => file.documentElement.getAttribute(side) * devicePixelRatio);
  const [expected, found] = [pixelsOf(canvas), pixelsOf(image, ...size)];

  const side = 4;
  const columns = Math.ceil(width / side);
  const gaps = new Int32Array(4 * columns * Math.ceil(height / side));
  for (let at = 0; at < found.length; at++) {
    const [x, y] = [(at >> 2) % width, Math.floor((at >> 2) / width)];
    gaps[4 * (Math.floor(y / side) * columns + Math.floor(x / side)) + (at & 3)] += found[at] - expected[at];
  }
  const unlike = new Set();
  for (let at = 0; at < gaps.length; at++) if (Math.abs(gaps[at]) > 20 * side * side) unlike.add(at >> 2);
  const words = [...file.querySelectorAll('text')].map((text) => text.textContent);
  return {
    unlike: unlike.size / (gaps.length / 4),
    words,
    written: written.length,
    lost: written.filter((line) => !words.some((text) => text.includes(line))),
    tags: [...new Set([...file.querySelectorAll('*')].map((node) => node.localName))],
    bytes: svg.length,
  };
}
