// The dialog that exports maps and data. It is loaded when it is first opened.
import { useSignal } from "@preact/signals";
import type { Place } from "ecosphere";
import { EXPORTS } from "ecosphere/maps";
import type { JSX } from "preact";
import type { App } from "../app.js";
import { Button, Dialog } from "../hud/parts.js";
import { download } from "../library.js";
import type { Session } from "../session.js";
import "./exports.css";
import { type Answers, answerTo, fieldsOf, orderOf } from "./fields.js";
import { fulfil } from "./order.js";

interface ExportProps {
  app: App;
  session: Session;
  /** The middle of a region or of a globe. */
  place: Place;
  onClose: () => void;
}

export function ExportDialog({ app, session, place, onClose }: ExportProps): JSX.Element {
  const answers = useSignal<Answers>({});
  const outcome = useSignal("");
  const fields = fieldsOf(session.planet, answers.value);
  const order = orderOf(fields, answers.value, session.slot.name, place);
  async function start(): Promise<void> {
    outcome.value = "";
    const { name, blob, summary } = await app.prompts.during("Exporting", (watching) => fulfil(session.planet, order, watching));
    download(name, blob, "");
    outcome.value = `Exported ${name}. ${summary}`;
  }
  const footer = (
    <Button tone="primary" icon="download" onClick={() => app.attempt(start)}>
      Export
    </Button>
  );
  return (
    <Dialog title="Export maps and data" kicker={session.slot.name} class="exports" onClose={onClose} footer={footer}>
      {fields.map((field) => (
        <div class="export-field" key={field.key}>
          <label for={`export-${field.key}`}>{field.label}</label>
          <select
            id={`export-${field.key}`}
            value={answerTo(field, answers.value)}
            onChange={(event) => (answers.value = { ...answers.value, [field.key]: event.currentTarget.value })}
          >
            {field.options.map(([value, name]) => (
              <option key={value} value={value}>
                {name}
              </option>
            ))}
          </select>
        </div>
      ))}
      {order.subject !== "map" && <p class="hint">{EXPORTS[order.subject].about}.</p>}
      <p role="status">{outcome.value}</p>
    </Dialog>
  );
}
