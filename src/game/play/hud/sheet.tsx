// A page of the ground's HUD, and a row in it that is one button.
import type { ComponentChildren, JSX } from "preact";
import { Panel } from "../../hud/parts.js";
import type { Play } from "../play.js";

interface SheetProps {
  play: Play;
  title: string;
  kicker?: string;
  footer?: ComponentChildren;
  children: ComponentChildren;
}

/** The up and down arrows step through its rows. */
export function Sheet({ play, ...props }: SheetProps): JSX.Element {
  function step(event: KeyboardEvent): void {
    const rows = [...(event.currentTarget as HTMLElement).querySelectorAll<HTMLElement>("li > button")];
    if (rows.length === 0 || (event.key !== "ArrowDown" && event.key !== "ArrowUp")) return;
    const now = rows.indexOf(event.target as HTMLElement);
    rows.at(event.key === "ArrowDown" ? (now + 1) % rows.length : Math.max(0, now) - 1)!.focus();
    event.preventDefault();
  }
  return (
    <div onKeyDown={step}>
      <Panel {...props} class="ground-page" takesFocus onClose={() => (play.page.value = undefined)} />
    </div>
  );
}

interface RowProps {
  picture: ComponentChildren;
  name: string;
  text?: string;
  /** A hindered row can still be pressed, and then says why it cannot be had. */
  isHindered?: boolean;
  onClick: () => void;
  children?: ComponentChildren;
}

export function Row({ picture, name, text, isHindered, onClick, children }: RowProps): JSX.Element {
  return (
    <li>
      <button type="button" class={isHindered ? "hindered" : ""} onClick={onClick}>
        {picture}
        <span class="grows">
          <b>{name}</b> {text && <small>{text}</small>}
        </span>
        {children}
      </button>
    </li>
  );
}
