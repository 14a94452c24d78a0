// The help page: the sections of the screen that is showing, then those that hold everywhere.
import type { JSX } from "preact";
import { Dialog } from "./parts.js";

export interface HelpSection {
  title: string;
  text?: string;
  /** Keys with spaces between them, and what they do. */
  keys?: [keys: string, meaning: string][];
}

const EVERYWHERE: HelpSection[] = [
  {
    title: "Time",
    text: "Seasons turn and forests grow back. Speed the clock up to watch them.",
    keys: [
      ["Space", "Pause, or go on"],
      [", .", "Slower, faster"],
    ],
  },
  {
    title: "Your worlds",
    text: "A world saves itself in this browser. Browsers sometimes clear their storage, so download one that you care about from the menu.",
    keys: [
      ["Tab", "Move between the controls"],
      ["Esc", "Close a page"],
      ["?", "This page"],
    ],
  },
];

export function Help({ sections, onClose }: { sections: HelpSection[]; onClose: () => void }): JSX.Element {
  return (
    <Dialog title="How to play" class="help wide" onClose={onClose}>
      <div class="columns" tabIndex={0}>
        {[...sections, ...EVERYWHERE].map(({ title, text, keys = [] }) => (
          <section key={title}>
            <h3>{title}</h3>
            {text && <p>{text}</p>}
            <dl>
              {keys.map(([names, meaning]) => (
                <div key={names}>
                  <dt>
                    {names.split(" ").map((name) => (
                      <kbd key={name}>{name}</kbd>
                    ))}
                  </dt>
                  <dd>{meaning}</dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
    </Dialog>
  );
}
