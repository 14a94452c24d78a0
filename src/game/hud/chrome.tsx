// What stands round an open world, in orbit and on the ground: its name, its clock, the menu and the help.
import { useSignal } from "@preact/signals";
import type { Place } from "ecosphere";
import type { JSX } from "preact";
import type { App } from "../app.js";
import type { ExportDialog } from "../exports/dialog.js";
import type { Session } from "../session.js";
import { Clock } from "./clock.js";
import { countText } from "./format.js";
import { Help, type HelpSection } from "./help.js";
import { useKeys } from "./keys.js";
import { LinkButton } from "./link-button.js";
import { Button, Dialog, Switch } from "./parts.js";
import { DownloadButton, SaveBadge, SaveTrouble } from "./saving.js";

interface MenuProps {
  app: App;
  session: Session;
  onHelp: () => void;
  onExport: () => void;
  onClose: () => void;
}

function Menu({ app, session, onHelp, onExport, onClose }: MenuProps): JSX.Element {
  const { asksForStillness, systemAsksForStillness, reducedMotion, playsSound } = app.preferences;
  const { planet, slot, livesOn } = session;
  const query = session.recall("query");
  function setLivesOn(isOn: boolean): void {
    livesOn.value = isOn;
    session.changed();
  }
  const footer = (
    <>
      <Button onClick={() => app.attempt(() => app.toStart())}>Save and leave</Button>
      <Button tone="primary" onClick={onClose}>
        Back to the world
      </Button>
    </>
  );
  return (
    <Dialog
      title={slot.name}
      kicker={`Seed ${planet.settings.seed} · ${countText(planet.cellCount, "cell")}`}
      onClose={onClose}
      footer={footer}
    >
      <Switch
        label="Live on while I am away"
        hint="A minute passes each second that the game is closed, so two months a day."
        isOn={livesOn.value}
        onChange={setLivesOn}
      />
      <Switch
        label="Reduce motion"
        hint={systemAsksForStillness.value ? "Your system asks for this." : "Nothing drifts, spins or glides by itself."}
        isOn={reducedMotion.value}
        isDisabled={systemAsksForStillness.value}
        onChange={(isOn) => (asksForStillness.value = isOn)}
      />
      <Switch label="Sound" isOn={playsSound.value} onChange={(isOn) => (playsSound.value = isOn)} />
      <div class="row">
        <DownloadButton app={app} session={session} />
        <Button icon="download" onClick={onExport}>
          Export maps and data
        </Button>
        {typeof query === "string" && <LinkButton app={app} query={query} />}
        <Button icon="help" onClick={onHelp}>
          How to play
        </Button>
      </div>
    </Dialog>
  );
}

interface ChromeProps {
  app: App;
  session: Session;
  help: HelpSection[];
  /** The place whose hour and season the clock shows. */
  place: () => Place;
}

export function Chrome({ app, session, help, place }: ChromeProps): JSX.Element {
  const page = useSignal<"menu" | "help" | "exports" | undefined>(undefined);
  const close = (): void => (page.value = undefined);
  const showHelp = (): void => void (page.value = "help");
  const exporting = useSignal<typeof ExportDialog | undefined>(undefined);
  const Exports = exporting.value;
  function showExports(): void {
    app.attempt(async () => {
      exporting.value = (await import("../exports/dialog.js")).ExportDialog;
      page.value = "exports";
    });
  }
  useKeys({ "?": showHelp, f1: showHelp });
  return (
    <>
      <header class="nameplate plate">
        <Button icon="menu" tone="quiet" label="Menu" onClick={() => (page.value = "menu")} />
        <div>
          <h1>{session.slot.name}</h1>
          <SaveBadge session={session} />
        </div>
      </header>
      <Clock session={session} place={place} />
      <SaveTrouble app={app} session={session} />
      {page.value === "menu" && <Menu app={app} session={session} onHelp={showHelp} onExport={showExports} onClose={close} />}
      {page.value === "exports" && Exports && <Exports app={app} session={session} place={place()} onClose={close} />}
      {page.value === "help" && <Help sections={help} onClose={close} />}
    </>
  );
}
