// The page of saved worlds.
import type { SlotInfo } from "ecosphere/storage";
import type { JSX } from "preact";
import type { App } from "../app.js";
import { agoText, dateText, numberText } from "../hud/format.js";
import { Icon } from "../hud/icons.js";
import { Button, FileButton, Panel } from "../hud/parts.js";
import { SAVE_EXTENSION } from "../library.js";

export function Thumbnail({ slot }: { slot: SlotInfo }): JSX.Element {
  return <span class="thumbnail">{slot.thumbnail ? <img src={slot.thumbnail} alt="" /> : <Icon name="globe" />}</span>;
}

function World({ app, slot }: { app: App; slot: SlotInfo }): JSX.Element {
  const { library } = app;
  const { name } = slot;
  const doing = (work: () => Promise<void>) => (): void => app.attempt(work);
  return (
    <li class="world">
      <button type="button" class="world-face" aria-label={`Play ${name}`} onClick={doing(() => app.open(name))}>
        <Thumbnail slot={slot} />
        <b>{name}</b>
        <span>{dateText(slot.minutes)}</span>
        <small>
          {agoText(slot.savedAt)} · {numberText(slot.bytes / 1e6, 1)} MB
          {slot.isHeld && <em> · open in another tab</em>}
          {slot.isTooNew && <em> · from a newer release</em>}
        </small>
      </button>
      <div class="world-tools">
        <Button tone="quiet" icon="quill" label={`Rename ${name}`} onClick={doing(() => library.rename(name))} />
        <Button tone="quiet" icon="copy" label={`Copy ${name}`} onClick={doing(() => library.copy(name))} />
        <Button tone="quiet" icon="download" label={`Export ${name}`} onClick={doing(() => library.export(name))} />
        {slot.hasDamaged && (
          <Button
            tone="quiet"
            icon="warning"
            label={`Export the damaged save of ${name}`}
            onClick={doing(() => library.export(name, "damaged"))}
          />
        )}
        <Button tone="quiet" icon="bin" label={`Delete ${name}`} onClick={doing(() => library.delete(slot))} />
      </div>
    </li>
  );
}

export function Worlds({ app, onClose }: { app: App; onClose: () => void }): JSX.Element {
  const { library } = app;
  const slots = library.slots.value ?? [];
  const footer = (
    <FileButton icon="upload" accept={SAVE_EXTENSION} onFile={(file) => app.attempt(() => library.import(file))}>
      Import a world
    </FileButton>
  );
  return (
    <Panel title="Your worlds" class="start-page" takesFocus onClose={onClose} footer={footer}>
      {slots.length === 0 && (
        <p class="hint">{library.trouble.value || "None yet. Each world that you make saves itself here."}</p>
      )}
      <ul class="worlds">
        {slots.map((slot) => (
          <World key={slot.name} app={app} slot={slot} />
        ))}
      </ul>
    </Panel>
  );
}
