// The public names of the human layer.
export { ROAD_TIERS, type RoadTier, SETTLEMENT_TIERS, type SettlementTier } from "../../components/human.js";
export { type Livelihood, LIVELIHOODS } from "../../ecology/people.js";
export type { HumanApi, HumanLayer, Road, Settlement } from "../human.js";
