// A list of taxa, each of which opens its page of the field guide.
import type { Species } from "ecosphere";
import type { JSX } from "preact";
import { capitalised } from "../hud/format.js";
import { Portrait } from "../hud/portrait.js";
import type { Orbit } from "./orbit.js";

export interface TaxonRow {
  taxon: Species;
  /** A few characters at the end of the row, such as a count. */
  badge?: string | false;
}

export function TaxonList({ orbit, rows }: { orbit: Orbit; rows: TaxonRow[] }): JSX.Element {
  return (
    <ul class="organisms">
      {rows.map(({ taxon, badge }) => (
        <li key={taxon.key}>
          <button type="button" onClick={() => orbit.lookUp(taxon.key)}>
            <Portrait sketchbook={orbit.sketchbook} taxon={taxon} />
            <b>{capitalised(taxon.plain)}</b>
            <small>{taxon.label}</small>
            {badge && <span class="count">{badge}</span>}
          </button>
        </li>
      ))}
    </ul>
  );
}
