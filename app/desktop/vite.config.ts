import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));

export default defineConfig({
  root: path("."),
  build: {
    ssr: true,
    target: "node18",
    outDir: path("../../build/desktop"),
    emptyOutDir: true,
    rolldownOptions: {
      input: { main: path("main.ts"), preload: path("preload.ts") },
      external: ["electron"],
      // A sandboxed preload script cannot be an ES module.
      output: { format: "cjs", entryFileNames: "[name].cjs" },
    },
  },
});
