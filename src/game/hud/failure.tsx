// The page that stands in for a game that cannot go on.
import type { JSX } from "preact";
import { downloadWorld } from "../library.js";
import type { Session } from "../session.js";
import { Button, Dialog } from "./parts.js";

export function Failure({ title, message, session }: { title: string; message: string; session?: Session }): JSX.Element {
  const footer = (
    <>
      {session && (
        <Button icon="download" onClick={() => void downloadWorld(session)}>
          Download this world
        </Button>
      )}
      <Button tone="primary" onClick={() => location.reload()}>
        Reload
      </Button>
    </>
  );
  return (
    <Dialog title={title} footer={footer}>
      <p role="alert">{message}</p>
      {session?.saveStatus.value.state === "saved" && <p>Your world is saved.</p>}
    </Dialog>
  );
}
