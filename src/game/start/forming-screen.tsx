// What is said while a planet forms: the stage, what the last one left, and how far it has come.
import type { JSX } from "preact";
import type { Screen } from "../app.js";
import { useKeys } from "../hud/keys.js";
import { Button, ProgressBar } from "../hud/parts.js";

export function FormingScreen({ name, progress, system }: Extract<Screen, { kind: "forming" }>): JSX.Element {
  const { title, fraction } = progress.value;
  const cancel = (): void => system.cancel();
  useKeys({ escape: cancel });
  return (
    <main class="forming">
      <p class="kicker">{name}</p>
      <h1 aria-live="polite">{title}</h1>
      <ProgressBar label={`Making ${name}`} fraction={fraction} />
      <p class="summary">{system.genesis.stages.findLast(({ summary }) => summary)?.summary}</p>
      <Button onClick={cancel}>Cancel</Button>
    </main>
  );
}
