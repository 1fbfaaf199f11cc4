export const room = (width, height, more = {}) => ({
  format: 1,
  map: { rows: Array(height).fill('.'.repeat(width)) },
  ...more,
});

export const walker = (at, to, more = {}) => ({
  id: 'walker',
  at,
  speed: 2,
  task: { type: 'go', to },
  ...more,
});

/** The tag for a scene, whose text cannot end the script element. */
export const figure = (scene, attributes = '') =>
  `<headoff-scene ${attributes}><script type="application/json">${JSON.stringify(scene).replaceAll('<', '\\u003c')}</script></headoff-scene>`;

export const wallsOf = ({ map }) =>
  map.rows.flatMap((row, y) => [...row].flatMap((symbol, x) => (symbol === '#' ? [[x, y]] : [])));
