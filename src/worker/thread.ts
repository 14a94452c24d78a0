// The script of a browser's worker.
import { serveGenesis } from "./serve.js";

onmessage = ({ data }): void => serveGenesis(data, (report, transfer) => postMessage(report, { transfer }));
