import { defineConfig } from 'vitest/config';
import { dailySite } from './scripts/daily-site-plugin.ts';
import { runtimeCode } from './scripts/runtime-plugin.ts';
import { schemaValidators } from './scripts/schema-validator-plugin.ts';

export default defineConfig({
  plugins: [schemaValidators(), dailySite(), runtimeCode()],
  test: {
    include: ['{shared,electron,renderer,scripts}/**/*.test.ts'],
    // The default leaves a core idle, which on two cores is half of them.
    maxWorkers: '100%',
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
