// The challenges that come with Headoff, easiest first. A file's name is its place and then its name.
const files = import.meta.glob<unknown>('../../challenges/*.json', { eager: true, import: 'default' });

/** By name, and not yet validated. */
export const ladder = new Map(
  Object.keys(files)
    .sort()
    .map((path) => [path.replace(/^.*\/\d+-|\.json$/g, ''), files[path]]),
);
