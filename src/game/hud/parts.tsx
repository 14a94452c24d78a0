// The pieces that every screen is built from. styles/parts.css gives them their look.
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { percentText } from "./format.js";
import { Icon, type IconName } from "./icons.js";

interface ButtonProps {
  onClick?: () => void;
  icon?: IconName;
  tone?: "primary" | "danger" | "quiet";
  /** Its name, where it shows only an icon. */
  label?: string;
  /** The key that does the same, for its tooltip. */
  shortcut?: string;
  isPressed?: boolean;
  isDisabled?: boolean;
  submits?: boolean;
  children?: ComponentChildren;
}

export function Button({
  onClick,
  icon,
  tone,
  label,
  shortcut,
  isPressed,
  isDisabled,
  submits,
  children,
}: ButtonProps): JSX.Element {
  function click(event: MouseEvent): void {
    // After a click, Space and Enter should go back to the game. A keyboard's own press keeps its place.
    if (event.detail > 0) (event.currentTarget as HTMLElement).blur();
    onClick?.();
  }
  return (
    <button
      type={submits ? "submit" : "button"}
      class={`button ${tone ?? ""} ${children ? "" : "round"}`}
      title={[label, shortcut && `(${shortcut})`].filter(Boolean).join(" ") || undefined}
      aria-label={label}
      aria-keyshortcuts={shortcut}
      aria-pressed={isPressed}
      disabled={isDisabled}
      onClick={click}
    >
      {icon && <Icon name={icon} />}
      {children && <span>{children}</span>}
    </button>
  );
}

/** A button that asks for a file. */
export function FileButton(props: Omit<ButtonProps, "onClick"> & { accept: string; onFile: (file: File) => void }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  function choose(): void {
    const [file] = input.current!.files!;
    if (file) props.onFile(file);
    input.current!.value = "";
  }
  return (
    <>
      <Button {...props} onClick={() => input.current!.click()} />
      <input ref={input} type="file" accept={props.accept} hidden onChange={choose} />
    </>
  );
}

interface SheetProps {
  title: string;
  /** A small line over the title. */
  kicker?: string;
  class?: string;
  onClose?: () => void;
  /** Stays in view under what scrolls. */
  footer?: ComponentChildren;
  children?: ComponentChildren;
}

function SheetBody({ title, kicker, onClose, footer, children, id }: SheetProps & { id: string }): JSX.Element {
  return (
    <>
      <header>
        <div>
          {kicker && <p class="kicker">{kicker}</p>}
          <h2 id={id}>{title}</h2>
        </div>
        {onClose && <Button icon="close" tone="quiet" label="Close" onClick={onClose} />}
      </header>
      {children && <div class="scroll">{children}</div>}
      {footer && <footer>{footer}</footer>}
    </>
  );
}

/** A page of paper beside the world, or a sheet from the bottom on a phone. The game goes on behind it. */
export function Panel(props: SheetProps & { takesFocus?: boolean }): JSX.Element {
  const id = useId();
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (props.takesFocus) panel.current!.focus();
  }, []);
  return (
    <section
      ref={panel}
      tabIndex={props.takesFocus ? -1 : undefined}
      class={`panel paper ${props.class ?? ""}`}
      aria-labelledby={id}
    >
      <SheetBody {...props} id={id} />
    </section>
  );
}

/** A page of paper that takes the keyboard until it is gone. Without `onClose`, Escape does not dismiss it. */
export function Dialog(props: SheetProps): JSX.Element {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    element.querySelector<HTMLElement>("input[type=text], .primary")?.focus();
    return () => element.close();
  }, []);
  function cancel(event: Event): void {
    event.preventDefault();
    props.onClose?.();
  }
  return (
    <dialog ref={dialog} class={`paper ${props.class ?? ""}`} aria-labelledby={id} onCancel={cancel}>
      <SheetBody {...props} id={id} />
    </dialog>
  );
}

/** A named bar, filled to a share from 0 to 1. */
export function Meter({ label, share, colour }: { label: string; share: number; colour: string }): JSX.Element {
  return (
    <div class="meter">
      <span>{label}</span>
      <span class="track" aria-hidden="true">
        <span style={{ width: percentText(Math.min(1, share)), background: colour }} />
      </span>
      <b>{percentText(share)}</b>
    </div>
  );
}

export function ProgressBar({ label, fraction }: { label: string; fraction: number }): JSX.Element {
  return (
    <div class="progress" role="progressbar" aria-label={label} aria-valuenow={Math.round(100 * fraction)}>
      <span style={{ width: percentText(fraction) }} />
    </div>
  );
}

interface SwitchProps {
  label: string;
  hint?: string;
  isOn: boolean;
  isDisabled?: boolean;
  onChange: (isOn: boolean) => void;
}

export function Switch({ label, hint, isOn, isDisabled, onChange }: SwitchProps): JSX.Element {
  return (
    <label class="switch">
      <span>
        {label}
        {hint && <small>{hint}</small>}
      </span>
      <input
        type="checkbox"
        role="switch"
        checked={isOn}
        disabled={isDisabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

interface RangeProps {
  label: string;
  range: [low: number, high: number, step: number];
  value: number;
  valueText: (value: number) => string;
  meaning?: (value: number) => string;
  /** Called when the handle is let go. Its words follow it on the way. */
  onChange: (value: number) => void;
}

export function Range({ label, range: [low, high, step], value, valueText, meaning, onChange }: RangeProps): JSX.Element {
  const [held, setHeld] = useState<number>();
  const shown = held ?? value;
  function letGo(chosen: number): void {
    setHeld(undefined);
    onChange(chosen);
  }
  return (
    <label class="range">
      <b>{label}</b>
      <small>{meaning?.(shown)}</small>
      <output>{valueText(shown)}</output>
      <input
        type="range"
        aria-label={label}
        aria-valuetext={`${valueText(shown)}. ${meaning?.(shown) ?? ""}`}
        min={low}
        max={high}
        step={step}
        value={shown}
        style={{ "--filled": percentText((shown - low) / (high - low)) }}
        onInput={(event) => setHeld(event.currentTarget.valueAsNumber)}
        onChange={(event) => letGo(event.currentTarget.valueAsNumber)}
      />
    </label>
  );
}

interface ChoicesProps<Key> {
  label: string;
  options: readonly (readonly [key: Key, name: string])[];
  chosen: Key;
  onChoose: (key: Key) => void;
}

/** A row of which one is chosen. */
export function Choices<Key>({ label, options, chosen, onChoose }: ChoicesProps<Key>): JSX.Element {
  const id = useId();
  return (
    <div class="choices" role="radiogroup" aria-label={label}>
      {options.map(([key, name]) => (
        <label key={name}>
          <input type="radio" name={id} checked={key === chosen} onChange={() => onChoose(key)} />
          {name}
        </label>
      ))}
    </div>
  );
}

/** A name and its value, or false for one that does not apply. */
export type Fact = [name: string, value: string] | false;

export function Facts({ facts }: { facts: Fact[] }): JSX.Element {
  return (
    <dl class="facts">
      {facts
        .filter((fact) => fact !== false)
        .map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}
