// The JSON schema of a settings file, from the schemas that check settings. `npm run schema` writes it to assets/.
import { type JsonSchema, toJsonSchema } from "@valibot/to-json-schema";
import * as v from "valibot";
import { INPUTS, SETTINGS } from "../src/catalogue/settings/index.js";

export function settingsSchema(): JsonSchema {
  const file = v.strictObject({ $schema: v.optional(v.string()), ...SETTINGS, ...INPUTS });
  // Checks that span fields, and the values of maps, have no form in JSON Schema. The command still makes them.
  return { title: "Ecosphere's settings", ...toJsonSchema(file, { errorMode: "ignore" }) };
}
