// Draws the questions, waits and toasts of `Prompts`.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Button, Dialog, Panel, ProgressBar } from "./parts.js";
import type { Prompts, Question } from "./prompts.js";

function QuestionDialog({ question }: { question: Question }): JSX.Element {
  const { title, text, choices, field } = question;
  const typed = useSignal(field?.value ?? "");
  const answer = (key?: string): void => question.answer(key && field ? typed.value.trim() : key);
  const buttons = choices.map(({ key, label, isDangerous }, index) => (
    <Button key={key} tone={isDangerous ? "danger" : index === 0 ? "primary" : undefined} onClick={() => answer(key)}>
      {label}
    </Button>
  ));
  const dismiss = <Button onClick={() => answer()}>{choices.length > 0 ? "Cancel" : "OK"}</Button>;
  function submit(event: Event): void {
    event.preventDefault();
    answer(choices[0].key);
  }
  return (
    <Dialog title={title} onClose={() => answer()} footer={[dismiss, buttons]}>
      {text && <p>{text}</p>}
      {field && (
        <form onSubmit={submit}>
          <input
            type="text"
            aria-label={title}
            maxLength={field.longest}
            value={typed.value}
            onFocus={(event) => event.currentTarget.select()}
            onInput={(event) => (typed.value = event.currentTarget.value)}
          />
        </form>
      )}
    </Dialog>
  );
}

export function PromptsView({ prompts }: { prompts: Prompts }): JSX.Element {
  const [question] = prompts.questions.value;
  const [wait, news] = [prompts.wait.value, prompts.news.value];
  return (
    <>
      <div class={`curtain ${prompts.isCurtainDown.value ? "down" : ""}`} />
      <div class="toasts" role="status">
        {prompts.toasts.value.map((toast) => (
          <p key={toast} class="paper">
            {toast.text}
          </p>
        ))}
      </div>
      {news && (
        <Panel title={news.title} class="news" onClose={() => (prompts.news.value = undefined)}>
          {news.lines.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </Panel>
      )}
      {wait && (
        <Dialog key={wait} title={wait.title} footer={<Button onClick={() => wait.cancel()}>{wait.cancelLabel}</Button>}>
          <ProgressBar label={wait.title} fraction={wait.fraction.value} />
        </Dialog>
      )}
      {question && <QuestionDialog key={question} question={question} />}
    </>
  );
}
