import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const source = (path: string) => fileURLToPath(new URL(`src/${path}`, import.meta.url));

export default defineConfig({
  resolve: {
    alias: [
      { find: /^faceoff-rename$/, replacement: source("entries/node.ts") },
      { find: /^faceoff-rename\/(\w+)$/, replacement: source("$1/index.ts") },
    ],
  },
  // Many tests wait for a compiler. None changes shared state, and isolation would load the library again for each file.
  test: {
    include: ["test/**/*.test.ts"],
    isolate: false,
    maxWorkers: "100%",
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
