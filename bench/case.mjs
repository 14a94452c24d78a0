// Runs one benchmark case and prints its times. The yardstick comes last, so that it warms nothing and adds to no peak.
import { yardstickMs } from "./yardstick.mjs";

const { file, name, values } = JSON.parse(process.argv[2]);
const result = await (await import(file))[name](...values);
const peakMb = process.resourceUsage().maxRSS / 1024;
console.log(JSON.stringify({ peakMb, ...result, yardstickMs: yardstickMs() }));
