// The systems of biota.
import type { GenesisSystem } from "../system.js";

export const measureCapacity: GenesisSystem = { name: "capacity", run() {} };

export const spreadFlora: GenesisSystem = { name: "flora", run() {} };

export const spreadFauna: GenesisSystem = { name: "fauna", run() {} };

export const spreadFunga: GenesisSystem = { name: "funga", run() {} };
