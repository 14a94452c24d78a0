// Sinks that mirror a watched area into a game's own world. The one for Excalibur is in `ecosphere/excalibur`.
export { type BitecsSink, bitecsSink, type BitecsSinkOptions } from "./bitecs.js";
