// The public names of geology.
export { CRUSTS, type Landform, LANDFORMS, type Ore, ORES, type Rock, ROCKS } from "../../components/crust.js";
export type { CellGeology, Crater, GeologyApi, Islet, Plate, PlateMotion } from "../geology.js";
