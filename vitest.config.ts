import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{app,scripts,tests}/**/*.test.ts"],
    // A test may run a compiler, a browser and both parties of a proof, which fill a small machine.
    fileParallelism: false,
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
