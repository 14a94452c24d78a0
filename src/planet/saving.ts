// Writes a planet to bytes, and tells two planets apart.
import { EcosphereError, shown } from "../errors.js";
import { finish } from "../math/steps.js";
import { type Content, copyContent, digestContent } from "../save/content.js";
import { digestOf, encodeText } from "../save/digest.js";
import { VERSION, writeFile } from "../save/file.js";
import { packSection, type Section } from "../save/section.js";
import type { PlanetState } from "../state.js";
import { createPace } from "./pace.js";
import { cellParents, isThumbnail, type Luggage, luggageParts, worldParts } from "./parts.js";

/** A planet's calls for saving, and what a host may put into its saves. */
export interface SavingApi extends Luggage {
  /** The planet as it is at this call, as the bytes of a save file. It may go on living while they are packed. */
  serialize(): Promise<Uint8Array<ArrayBuffer>>;
  /** Sixteen hexadecimal digits that stand for the whole world. They are the same in every engine, and after a load. */
  stateHash(): string;
}

const SLICE_MS = 8;

export function savingApi(state: PlanetState): SavingApi {
  const luggage: Luggage = { hostData: undefined, thumbnail: undefined };
  return {
    get hostData() {
      return luggage.hostData;
    },
    set hostData(data) {
      luggage.hostData = data;
    },
    get thumbnail() {
      return luggage.thumbnail;
    },
    set thumbnail(url) {
      if (url !== undefined && !isThumbnail(url)) {
        throw new EcosphereError(
          "invalid-argument",
          `A thumbnail must be a data: URL of a PNG, JPEG or WebP, not ${shown(url)}.`,
        );
      }
      luggage.thumbnail = url;
    },
    async serialize() {
      const parts = [...worldParts(state), ...luggageParts(luggage)];
      const copies = new Map<string, Content>(parts.map((part) => [part.name, finish(copyContent(part.read()))]));
      const pace = createPace(SLICE_MS);
      const parents = await pace.run(cellParents(state));
      const sections: Section[] = [];
      for (const [name, content] of copies) {
        sections.push(await packSection(name, content, parents, pace));
        copies.delete(name);
      }
      return writeFile({ version: VERSION, sections });
    },
    stateHash() {
      const lines = worldParts(state).map((part) => `${part.name} ${finish(digestContent(part.read()))}`);
      return digestOf(encodeText(lines.sort().join("\n")));
    },
  };
}
