import { expect, it } from "vitest";
import { resolveSettings } from "ecosphere";
import published from "../../assets/settings.schema.json" with { type: "json" };
import { settingsSchema } from "../../scripts/settings-schema.js";

it("the published schema is current (`npm run schema` renews it)", () => {
  expect(published).toEqual(JSON.parse(JSON.stringify(settingsSchema())));
});

it("it describes every setting, and allows no others", () => {
  for (const name of Object.keys(resolveSettings().settings)) expect(published.properties[name].description, name).toBeTruthy();
  expect(published.additionalProperties).toBe(false);
});
