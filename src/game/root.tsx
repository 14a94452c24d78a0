// Puts the screen that is showing into the page, with what every screen shares.
import type { JSX } from "preact";
import { useErrorBoundary } from "preact/hooks";
import type { App } from "./app.js";
import { Chrome } from "./hud/chrome.js";
import { Failure } from "./hud/failure.js";
import { PromptsView } from "./hud/prompts-view.js";
import { downloadWorld } from "./library.js";
import { ORBIT_HELP } from "./orbit/help.js";
import { OrbitHud } from "./orbit/orbit-hud.js";
import { FormingScreen } from "./start/forming-screen.js";
import { StartScreen } from "./start/start-screen.js";

function CurrentScreen({ app }: { app: App }): JSX.Element | null {
  const screen = app.screen.value;
  useErrorBoundary((error) => app.fail(error));
  switch (screen.kind) {
    case "start":
      return <StartScreen app={app} />;
    case "forming":
      return <FormingScreen {...screen} />;
    case "orbit":
      return (
        <>
          <Chrome app={app} session={screen.orbit.session} help={ORBIT_HELP} place={() => screen.orbit.viewedPlace.value} />
          <OrbitHud app={app} orbit={screen.orbit} />
        </>
      );
    case "ground":
      return (
        <>
          <Chrome app={app} session={screen.session} help={screen.ground.help} place={() => screen.ground.place()} />
          <screen.ground.Hud />
        </>
      );
  }
}

export function Root({ app }: { app: App }): JSX.Element {
  const failure = app.failure.value;
  if (failure) {
    const { session } = app;
    const world = session && { isSaved: session.saveStatus.value.state === "saved", download: () => downloadWorld(session) };
    return <Failure {...failure} world={world} />;
  }
  return (
    <>
      <CurrentScreen app={app} />
      <PromptsView prompts={app.prompts} />
    </>
  );
}
