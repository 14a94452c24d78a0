// Keyboard shortcuts that keep out of the way of typing, dialogs and focused controls.
import { useLayoutEffect, useRef } from "preact/hooks";

/** Whether a key is meant for the game, and not for a field, a button, a dialog or the browser. */
export function isGameKey(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented || document.querySelector("dialog[open]"))
    return false;
  const target = event.target as HTMLElement;
  if (event.key === "Escape") return true;
  if (target.matches("input:not([type=checkbox], [type=radio], [type=range]), textarea, select")) return false;
  if (target.closest(".panel, .legend, input") && event.key.startsWith("Arrow")) return false;
  return !(target.matches("button, a, summary, input") && (event.key === " " || event.key === "Enter"));
}

/** Handlers by `KeyboardEvent.key` in lower case, for as long as the component shows. */
export function useKeys(handlers: Record<string, () => void>): void {
  const latest = useRef(handlers);
  latest.current = handlers;
  // A plain effect runs after the next paint, and a key pressed before then would be lost.
  useLayoutEffect(() => {
    function press(event: KeyboardEvent): void {
      // The row of digits is found by position, because some layouts need Shift for it.
      const key = [event.key.toLowerCase(), /^Digit(\d)$/.exec(event.code)?.[1] ?? ""].find((each) =>
        Object.hasOwn(latest.current, each),
      );
      if (key === undefined || !isGameKey(event)) return;
      event.preventDefault();
      latest.current[key]();
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);
}
