// A headless server whose world lives a minute each second and is kept in a file. Its arguments are the file and the port.
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { EcosphereError } from "ecosphere";
import { openWorld, saverOf } from "./world-file.js";

const [file = "world.ecosphere", port = "8080"] = process.argv.slice(2);
const planet = await openWorld(file, { seed: "tern", level: 5 });
const save = saverOf(planet, file);
const start = planet.findLandfall();
await save();

const routes: Record<string, (query: URLSearchParams) => unknown> = {
  "GET /": () => ({ date: planet.date, start }),
  "GET /near": (query) => {
    const place = { lat: Number(query.get("lat") ?? start.lat), lon: Number(query.get("lon") ?? start.lon) };
    return planet.resourcesNear(place, 10);
  },
  // The answer waits for the save, so what a player has been told is never lost.
  "POST /harvest": async (query) => {
    const outcome = planet.harvest(query.get("id") ?? "");
    if (outcome.ok) await save();
    return outcome;
  },
};

const server = createServer(async ({ method, url = "/" }, response) => {
  const reply = (status: number, body: unknown) =>
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
  const [path, query] = url.split("?");
  const route = routes[`${method} ${path}`];
  try {
    if (route) reply(200, await route(new URLSearchParams(query)));
    else reply(404, { routes: Object.keys(routes) });
  } catch (error) {
    reply(error instanceof EcosphereError ? 400 : 500, { error: (error as Error).message });
  }
});
server.listen(Number(port), "127.0.0.1", () => {
  console.log(`Serving ${file} at http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
});

setInterval(() => planet.advance({ minutes: 1 }), 1000);
setInterval(() => save().catch(console.error), 30_000);
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => void save().then(() => process.exit()));
