import { chromium } from 'playwright-core';
import { findChromium } from '../../../scripts/shell.js';

export function launchChromium() {
  return chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu'] });
}
