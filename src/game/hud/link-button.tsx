// Copies a link that makes the same planet.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { App } from "../app.js";
import { Button } from "./parts.js";

const LONGEST_LINK = 4000;

export function LinkButton({ app, query }: { app: App; query: string }): JSX.Element {
  const copied = useSignal<string | undefined>(undefined);
  async function copy(): Promise<void> {
    const link = Object.assign(new URL(location.href), { search: query, hash: "" }).href;
    try {
      await navigator.clipboard.writeText(link);
      copied.value = query;
    } catch {
      await app.prompts.askText("Copy this link", link, "Done", LONGEST_LINK);
    }
  }
  return (
    <Button icon={copied.value === query ? "tick" : "link"} onClick={() => void copy()}>
      {copied.value === query ? "Copied" : "Copy link"}
    </Button>
  );
}
