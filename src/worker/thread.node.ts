// The script of a worker thread in Node.
import { parentPort } from "node:worker_threads";
import { serveGenesis } from "./serve.js";

parentPort?.once("message", (settings) =>
  serveGenesis(settings, (report, transfer) => parentPort?.postMessage(report, transfer)),
);
