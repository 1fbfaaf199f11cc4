// Builds, then hands over to the command, which serves by default and reads this script's arguments.
import './build.js';

await import(new URL('../dist/package/cli.js', import.meta.url).href);
