// Serves the game from its source on a free local port, for pictures and benchmarks.
import { fileURLToPath } from "node:url";
import { createServer } from "vite";

export async function serveGame() {
  const server = await createServer({
    configFile: fileURLToPath(new URL("../vite.config.ts", import.meta.url)),
    logLevel: "error",
    server: { host: "127.0.0.1", port: 0, hmr: false, watch: null },
  });
  return server.listen();
}
