// node scripts/build-web.js [site] [embed] [package]
import { buildWeb } from './web.js';

buildWeb(process.argv.slice(2));
