// Tells the player how saving is going, and what they can do when it is not.
import type { SaveStatus } from "ecosphere/storage";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { App } from "../app.js";
import { downloadWorld } from "../library.js";
import type { Session } from "../session.js";
import { Icon } from "./icons.js";
import { Button, Dialog } from "./parts.js";

const STATE_NAMES: Record<SaveStatus["state"], string> = {
  unsaved: "Saving…",
  saving: "Saving…",
  saved: "Saved",
  failed: "Not saved",
  taken: "Not saved here",
  closed: "Closed",
};

export function SaveBadge({ session }: { session: Session }): JSX.Element {
  const { state } = session.saveStatus.value;
  return (
    <span class={`save-badge ${state}`}>
      {state === "saved" && <Icon name="tick" />}
      {state === "failed" && <Icon name="warning" />}
      {STATE_NAMES[state]}
    </span>
  );
}

export function DownloadButton({ app, session }: { app: App; session: Session }): JSX.Element {
  return (
    <Button icon="download" onClick={() => app.attempt(() => downloadWorld(session))}>
      Download this world
    </Button>
  );
}

function Taken({ app, session }: { app: App; session: Session }): JSX.Element {
  useEffect(() => void (session.isPaused.value = true), [session]);
  async function takeBack(): Promise<void> {
    await app.toStart();
    await app.open(session.slot.name, { takeOver: true });
  }
  const footer = (
    <>
      <DownloadButton app={app} session={session} />
      <Button onClick={() => app.attempt(() => app.toStart())}>Leave</Button>
      <Button tone="primary" onClick={() => app.attempt(takeBack)}>
        Play here again
      </Button>
    </>
  );
  return (
    <Dialog title="This world has moved to another tab" footer={footer}>
      <p>{session.saveStatus.value.error?.message}</p>
    </Dialog>
  );
}

/** A failed save leaves the game running. A world that another tab has taken stops. */
export function SaveTrouble({ app, session }: { app: App; session: Session }): JSX.Element | null {
  const { state, error } = session.saveStatus.value;
  useEffect(() => {
    if (state !== "failed") return;
    const warn = (event: Event): void => event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [state]);
  if (state === "taken") return <Taken app={app} session={session} />;
  if (state !== "failed") return null;
  return (
    <details class="save-trouble paper" open>
      <summary>
        <Icon name="warning" /> <b role="alert">This world is not being saved</b>
      </summary>
      <p>{error?.message} The game will keep trying.</p>
      <DownloadButton app={app} session={session} />
    </details>
  );
}
