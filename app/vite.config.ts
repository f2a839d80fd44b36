import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));

export default defineConfig({
  root: path("ui"),
  worker: { format: "es" },
  build: {
    outDir: path("../build/app"),
    emptyOutDir: true,
    target: ["chrome114", "firefox128", "safari17"],
    // The content security policy allows no script from a data: address.
    assetsInlineLimit: 0,
    // Monaco is one large piece, and it only ever crosses loopback.
    chunkSizeWarningLimit: 5000,
    reportCompressedSize: false,
  },
});
