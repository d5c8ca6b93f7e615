import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["__tests__/**/*.test.ts"],
    globalSetup: ["__tests__/support/global-setup.ts"],
    // The default leaves a core idle, which doubles the time on two.
    maxWorkers: "100%",
    // The tests start real tools, and must pass on a busy machine.
    testTimeout: 120_000,
    hookTimeout: 180_000,
  },
});
