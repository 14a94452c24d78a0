// Takes a heightmap from the player, and asks them whatever its file leaves open.
import type { App } from "../app.js";

/** A refusal that an option would lift ends by naming it. */
const [ASKS_WIDTH, ASKS_STRETCH] = [/If it is raw, set rawWidth\.$/, /Set stretch to .*$/];

export async function offerHeightmap({ draft, prompts }: App, file: File): Promise<void> {
  try {
    await draft.takeHeightmap(file);
  } catch (error) {
    const { message } = error as Error;
    if (ASKS_WIDTH.test(message)) {
      const width = await prompts.askText("If this is a raw 16-bit file, how many pixels wide is it?", "", "Read it", 5);
      if (width !== undefined) await draft.takeHeightmap(file, { rawWidth: Number(width) });
    } else if (ASKS_STRETCH.test(message)) {
      const choices = [{ key: "stretch", label: "Stretch it over the planet" }];
      const choice = await prompts.ask("This is not a map of a whole planet", message.replace(ASKS_STRETCH, ""), choices);
      if (choice) await draft.takeHeightmap(file, { stretch: true });
    } else throw error;
  }
}
