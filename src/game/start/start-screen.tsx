// The title and its menu, before a planet that forms from whatever the player has chosen so far.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { App } from "../app.js";
import { dateText } from "../hud/format.js";
import { Help } from "../hud/help.js";
import { useKeys } from "../hud/keys.js";
import { Button } from "../hud/parts.js";
import { ORBIT_HELP } from "../orbit/help.js";
import { Foreground } from "./foreground.js";
import { HEIGHTMAP_ENDING } from "./draft.js";
import { offerHeightmap } from "./heightmap-file.js";
import { NewWorld } from "./new-world.js";
import { Thumbnail, Worlds } from "./worlds.js";

type Page = "title" | "new" | "worlds" | "help";

/** A seed has the same continents at every level, so a coarse planet previews a fine one. */
const PREVIEW = { level: 6, afterMs: 300 };
/** Where the planet stands: beside the menu on a wide screen, and above it on a tall one. */
const FRAMING = { wide: { focus: { x: 0.66, y: 0.47 }, span: 2.5 }, tall: { focus: { x: 0.5, y: 0.27 }, span: 2.3 } };

function usePreview(app: App): void {
  const { draft, globe } = app;
  const settings = draft.settings.value;
  const level = Math.min(settings.level, PREVIEW.level);
  useEffect(() => {
    let isWanted = draft.isComplete;
    async function preview(): Promise<void> {
      const chosen = await draft.toSettings();
      if (isWanted && app.screen.value.kind === "start") app.preview({ ...chosen, level });
    }
    const timer = setTimeout(() => app.attempt(preview), PREVIEW.afterMs);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [JSON.stringify({ ...settings, level }), draft.source.value, draft.heightmap.value]);
  useEffect(() => {
    function frame(): void {
      const { focus, span } = innerWidth > innerHeight ? FRAMING.wide : FRAMING.tall;
      globe.view.isFlat = false;
      globe.view.focusGoal = focus;
      globe.view.travelTo({ lat: 18, lon: globe.view.lon }, span);
      globe.isSpinning = true;
      globe.stir();
    }
    frame();
    addEventListener("resize", frame);
    return () => removeEventListener("resize", frame);
  }, []);
}

/** A dropped picture or raw file is a heightmap, and anything else a saved world. The list is read again whenever the player comes back to this tab. */
function useFiles(app: App, show: (page: Page) => void): void {
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    function drop(event: DragEvent): void {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      const isPicture = file.type.startsWith("image/") || HEIGHTMAP_ENDING.test(file.name);
      event.preventDefault();
      show(isPicture ? "new" : "worlds");
      app.attempt(() => (isPicture ? offerHeightmap(app, file) : app.library.import(file)));
    }
    addEventListener("dragover", (event) => event.preventDefault(), { signal });
    addEventListener("drop", drop, { signal });
    addEventListener("focus", () => void app.library.refresh(), { signal });
    void app.library.refresh();
    const refusals = app.draft.refusals.splice(0);
    if (refusals.length > 0) void app.prompts.tell("Part of this link was left out", refusals.join(" "));
    return () => listening.abort();
  }, []);
}

function Title({ app, show }: { app: App; show: (page: Page) => void }): JSX.Element {
  const { slots, trouble } = app.library;
  const latest = slots.value?.[0];
  return (
    <main class="title">
      <h1>
        <span>Live</span> World
      </h1>
      <p class="motto">Watch a planet form. Walk its forests. See them grow back.</p>
      <nav aria-label="Start" hidden={!slots.value}>
        {latest && (
          <button type="button" class="continue paper" onClick={() => app.attempt(() => app.open(latest.name))}>
            <Thumbnail slot={latest} />
            <b>Continue</b>
            <span>{latest.name}</span>
            <small>{dateText(latest.minutes)}</small>
          </button>
        )}
        <Button icon="globe" tone={latest ? undefined : "primary"} onClick={() => show("new")}>
          New world
        </Button>
        <Button icon="book" onClick={() => show("worlds")}>
          Your worlds
        </Button>
        <Button icon="help" onClick={() => show("help")}>
          How to play
        </Button>
      </nav>
      {trouble.value && (
        <p class="trouble" role="alert">
          {trouble.value} You can still play, and download your world from its menu.
        </p>
      )}
    </main>
  );
}

export function StartScreen({ app }: { app: App }): JSX.Element {
  const page = useSignal<Page>(app.draft.isOpen ? "new" : "title");
  const show = (chosen: Page): void => void (page.value = chosen);
  const back = (): void => show("title");
  usePreview(app);
  useFiles(app, show);
  useKeys({ escape: back, "?": () => show("help") });
  return (
    <>
      <Foreground sketchbook={app.sketchbook} />
      {page.value === "new" && <NewWorld app={app} onClose={back} />}
      {page.value === "worlds" && <Worlds app={app} onClose={back} />}
      {(page.value === "title" || page.value === "help") && <Title app={app} show={show} />}
      {page.value === "help" && <Help sections={ORBIT_HELP} onClose={back} />}
    </>
  );
}
