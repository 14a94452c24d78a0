// The page on which a new world is chosen.
import type { HeightmapReport } from "ecosphere/maps";
import type { JSX } from "preact";
import type { App } from "../app.js";
import { numberText, percentText } from "../hud/format.js";
import { LinkButton } from "../hud/link-button.js";
import { Button, Choices, FileButton, Panel, Range } from "../hud/parts.js";
import { LONGEST_NAME } from "../library.js";
import { HEIGHTMAP_EXTENSIONS, type Source } from "./draft.js";
import { offerHeightmap } from "./heightmap-file.js";
import { SIZES, type Slider, SLIDERS } from "./sliders.js";

const SOURCES: [Source, string][] = [
  ["seed", "From a seed"],
  ["earth", "Earth"],
  ["heightmap", "Heightmap"],
];
const SEA_LEVEL_MEANINGS: Record<HeightmapReport["seaLevelFrom"], string> = {
  guess: "A guess: the file does not say. Move it until the coasts look right",
  "flat-sea": "The darkest tone was taken for the sea",
  file: "As the file gives it",
  option: "Every tone up to this one is sea",
};

function SettingSlider({ app: { draft }, slider }: { app: App; slider: Slider }): JSX.Element {
  const { setting, label, range, meanings } = slider;
  return (
    <Range
      label={label}
      range={range}
      value={draft.settings.value[setting]}
      valueText={(value) => slider.valueText(value)}
      meaning={(value) => (meanings.find(([upTo]) => value <= upTo) ?? meanings.at(-1)!)[1]}
      onChange={(value) => draft.change({ [setting]: value })}
    />
  );
}

/** A slider's range. Floats from 0 to 1 need a finer step than tones do. */
function seaLevelsOf({ range: [low, high], seaLevel }: HeightmapReport): [number, number, number] {
  const step = Number.isInteger(low) && Number.isInteger(high) && high - low > 1 ? 1 : (high - low) / 1000;
  return [Math.min(low, seaLevel), high - step, step];
}

function HeightmapFields({ app }: { app: App }): JSX.Element {
  const { draft } = app;
  const heightmap = draft.heightmap.value;
  const report = heightmap?.report;
  const summary = report
    ? `${heightmap.name}: ${report.width} × ${report.height}, ${report.format}, ${percentText(report.landFraction)} land`
    : "Drop a PNG, a GeoTIFF or a raw 16-bit file of a planet here, with north at the top. Brighter is higher.";
  return (
    <>
      <div class="drop-zone">
        <p role="status">{draft.reading.value ? "Reading the map…" : summary}</p>
        <FileButton
          icon="upload"
          accept={HEIGHTMAP_EXTENSIONS.join()}
          onFile={(file) => app.attempt(() => offerHeightmap(app, file))}
        >
          Choose a file
        </FileButton>
      </div>
      {report && (
        <>
          {report.covers && <p class="hint">It covers {report.covers}. The rest of the planet is sea.</p>}
          <Range
            label="Sea level"
            range={seaLevelsOf(report)}
            value={report.seaLevel}
            valueText={(level) => (Math.abs(level) < 100 ? String(+level.toFixed(3)) : numberText(level))}
            meaning={() => SEA_LEVEL_MEANINGS[report.seaLevelFrom]}
            onChange={(seaLevel) => app.attempt(() => draft.adjustHeightmap({ seaLevel }))}
          />
          <Range
            label="Highest peak"
            range={[500, 12_000, 100]}
            value={report.highestM}
            valueText={(metres) => `${numberText(metres)} m`}
            meaning={() => "The height of the brightest tone"}
            onChange={(highestM) => app.attempt(() => draft.adjustHeightmap({ highestM }))}
          />
        </>
      )}
    </>
  );
}

export function NewWorld({ app, onClose }: { app: App; onClose: () => void }): JSX.Element {
  const { draft } = app;
  const { seed, level } = draft.settings.value;
  const { query } = draft;
  const source = draft.source.value;
  const create = (): void =>
    app.attempt(async () => app.create(draft.name.slice(0, LONGEST_NAME), await draft.toSettings(), draft.query));
  const footer = (
    <>
      {query !== undefined && <LinkButton app={app} query={query} />}
      <Button tone="primary" icon="globe" isDisabled={!draft.isComplete} onClick={create}>
        Make this world
      </Button>
    </>
  );
  return (
    <Panel title="A new world" class="start-page" takesFocus onClose={onClose} footer={footer}>
      <Choices label="Its land" options={SOURCES} chosen={source} onChoose={(chosen) => (draft.source.value = chosen)} />
      {source === "heightmap" && <HeightmapFields app={app} />}
      <div class="seed">
        <label for="seed">Seed</label>
        <input
          id="seed"
          type="text"
          maxLength={200}
          autocomplete="off"
          spellcheck={false}
          defaultValue={seed}
          key={draft.rolls.value}
          onInput={(event) => event.currentTarget.value && draft.change({ seed: event.currentTarget.value })}
          onBlur={(event) => (event.currentTarget.value = seed)}
          onKeyDown={(event) => event.key === "Enter" && draft.isComplete && create()}
        />
        <Button icon="dice" label="Another seed" onClick={() => draft.roll()} />
      </div>
      {SLIDERS.filter(({ shapesLand }) => source === "seed" || !shapesLand).map((slider) => (
        <SettingSlider key={slider.setting} app={app} slider={slider} />
      ))}
      <Choices
        label="Size"
        options={SIZES.map((size) => [size.level, size.name])}
        chosen={level}
        onChoose={(chosen) => draft.change({ level: chosen })}
      />
      <p class="hint">{SIZES.find((size) => size.level === level)?.meaning ?? `Level ${level}, as the link asks`}</p>
    </Panel>
  );
}
