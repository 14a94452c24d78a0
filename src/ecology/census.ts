// Counts the living across a planet: the range of a taxon, and the tree of all taxa.
import type { Species } from "../catalogue/species.js";
import type { PlanetState } from "../state.js";
import { homeCountOf, isletOfHome } from "./community.js";
import { forEachResident } from "./populations/abundance.js";

/** Where a taxon lives now. */
export interface TaxonRange {
  cells: number[];
  /** Indices into the planet's islets. */
  islets: number[];
  /** Of the cells. */
  areaKm2: number;
}

/** A branch of the taxonomy: a kind, a class, an order, a family or one taxon. */
export interface TaxonNode {
  rank: (typeof RANKS)[number];
  /** For a taxon, its label. */
  name: string;
  /** For a taxon, the key of its record. */
  key?: string;
  /** The cells and islets in which any of it lives now. */
  homes: number;
  /** In the order of their names. */
  children: TaxonNode[];
}

const RANKS = ["kind", "class", "order", "family", "taxon"] as const;

/** The names that a taxon answers to, from its kind down to its label. */
export const lineageOf = (taxon: Species): string[] => [taxon.kind, taxon.class, taxon.order, taxon.family, taxon.label];

/** The homes of the taxa that are marked, by their index in the table. */
export function rangeOfTaxa(state: PlanetState, isMarked: readonly boolean[]): TaxonRange {
  const range: TaxonRange = { cells: [], islets: [], areaKm2: 0 };
  let isFound = false;
  const visit = (taxon: number): void => void (isFound ||= isMarked[taxon]);
  for (let home = 1; home <= homeCountOf(state); home++) {
    isFound = false;
    forEachResident(state, home, visit);
    if (!isFound) continue;
    if (home > state.grid.count) range.islets.push(isletOfHome(state, home));
    else {
      range.cells.push(home);
      range.areaKm2 += state.grid.areaKm2[home];
    }
  }
  return range;
}

/** A node, and the last home that was counted toward it. */
type Branch = { node: TaxonNode; lastHome: number };

/** Adds a taxon to the tree, and returns the branches from its kind down to itself. */
function graft(roots: TaxonNode[], branches: Map<string, Branch>, taxon: Species): Branch[] {
  let siblings = roots;
  return lineageOf(taxon).map((name, depth, lineage) => {
    const rank = RANKS[depth];
    const path = JSON.stringify(rank === "taxon" ? taxon.key : lineage.slice(0, depth + 1));
    if (!branches.has(path)) {
      const node: TaxonNode = { rank, name, ...(rank === "taxon" && { key: taxon.key }), homes: 0, children: [] };
      branches.set(path, { node, lastHome: 0 });
      siblings.push(node);
    }
    siblings = branches.get(path)!.node.children;
    return branches.get(path)!;
  });
}

export function taxonomyOf(state: PlanetState): TaxonNode[] {
  const roots: TaxonNode[] = [];
  const branches = new Map<string, Branch>();
  const lineages = state.tables.species.map((taxon) => (taxon.retired ? [] : graft(roots, branches, taxon)));
  let home = 0;
  const tally = (taxon: number): void => {
    for (const branch of lineages[taxon]) {
      if (branch.lastHome !== home) branch.node.homes++;
      branch.lastHome = home;
    }
  };
  while (++home <= homeCountOf(state)) forEachResident(state, home, tally);
  for (const { node } of branches.values())
    node.children.sort((one, other) => Number(one.name > other.name) - Number(one.name < other.name));
  return roots;
}
