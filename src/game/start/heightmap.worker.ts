// Reads a heightmap off the main thread.
import { type HeightmapOptions, readHeightmap } from "ecosphere/maps";
import { runErrands } from "../errand.js";

runErrands(
  async ({ file, options }: { file: Blob; options: HeightmapOptions }) =>
    readHeightmap(new Uint8Array(await file.arrayBuffer()), options),
  ({ relief }) => [relief.metres.buffer],
);
