// Writes the published schema of settings.
import { writeFileSync } from "node:fs";
import { settingsSchema } from "./settings-schema.js";

writeFileSync("assets/settings.schema.json", JSON.stringify(settingsSchema(), null, 2));
