import { run, runPackage } from './shell.js';
import { actionlint, installPackages } from './toolchain.js';

installPackages();
runPackage('biome', ['ci', '--error-on-warnings']);
runPackage('tsc', []);
run(process.execPath, ['scripts/check-layers.js']);
run(actionlint(), ['.github/workflows/publish.yml']);
run(process.execPath, ['scripts/lint-cpp.js']);
