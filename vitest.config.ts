import { defineConfig } from 'vitest/config';

// The limits are for hangs, not for speed, so they leave room for a slow machine.
const patience = { testTimeout: 180_000, hookTimeout: 180_000 };

export default defineConfig({
  test: {
    maxWorkers: '100%',
    projects: [
      { test: { name: 'wasm', include: ['tests/wasm/**/*.test.ts'], ...patience } },
      {
        test: {
          name: 'e2e',
          include: ['tests/e2e/**/*.test.ts'],
          expect: { poll: { timeout: 20_000 } },
          ...patience,
        },
      },
    ],
  },
});
