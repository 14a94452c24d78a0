// The page that stands in for a game that cannot go on.
import type { JSX } from "preact";
import { Button, Dialog } from "./parts.js";

interface FailureProps {
  title: string;
  message: string;
  /** The world that is open, if one is. */
  world?: { isSaved: boolean; download: () => Promise<void> };
}

export function Failure({ title, message, world }: FailureProps): JSX.Element {
  const footer = (
    <>
      {world && (
        <Button icon="download" onClick={() => void world.download()}>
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
      {world?.isSaved && <p>Your world is saved.</p>}
    </Dialog>
  );
}
