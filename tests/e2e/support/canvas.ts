import { onScene } from './browser';

/** The colour that the canvas has at the centre of a cell, as [red, green, blue]. */
export const colourAt = (page, cell) =>
  onScene(
    page,
    (element, at) => {
      const canvas = element.shadowRoot.querySelector('canvas');
      const box = canvas.getBoundingClientRect();
      const [x, y] = element.cellToClient(at);
      const pixel = [
        ((x - box.left) * canvas.width) / box.width,
        ((y - box.top) * canvas.height) / box.height,
      ];
      return [
        ...canvas
          .getContext('2d')
          .getImageData(...pixel, 1, 1)
          .data.slice(0, 3),
      ];
    },
    cell,
  );

/** The first agent is blue, and no terrain is. */
export const isBlue = ([red, , blue]) => blue - red > 100;
