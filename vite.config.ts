import type { ViteUserConfig } from "vitest/config";

export default {
  base: "./",
  publicDir: false,
  build: {
    outDir: "dist",
    emptyOutDir: false,
    target: "es2023",
    sourcemap: true,
    license: { fileName: "LIBRARIES.md" },
    lib: {
      entry: "src/main.ts",
      formats: ["es"],
      fileName: () => "lampbearer.js",
      cssFileName: "lampbearer",
    },
    rolldownOptions: {
      checks: { bundlerTimings: false },
      // Foundry names render hooks and sheet ids after classes.
      output: { keepNames: true, minify: true, chunkFileNames: "chunks/[name]-[hash].js" },
    },
  },
  test: {
    include: ["{src,tools,tests}/**/*.test.ts"],
    testTimeout: 120_000,
    maxWorkers: "100%",
  },
} satisfies ViteUserConfig;
