import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";

interface Props {
  readonly label: string;
  readonly title: string;
  /** The words on the button that sends the form. */
  readonly verb: string;
  readonly children: ComponentChildren;
  onOpen?(): void;
  onSubmit(form: FormData): void;
}

/** A button that opens a form in a dialog. */
export function FormButton({ label, title, verb, children, onOpen, onSubmit }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const open = (): void => {
    onOpen?.();
    dialog.current?.showModal();
  };
  return (
    <>
      <button type="button" onClick={open}>
        {label}
      </button>
      <dialog ref={dialog} aria-label={title}>
        <form
          method="dialog"
          class="stack"
          onSubmit={({ currentTarget }) => onSubmit(new FormData(currentTarget))}
        >
          <h2>{title}</h2>
          {children}
          <div class="row end">
            <button type="submit" class="primary">
              {verb}
            </button>
            <button type="button" onClick={() => dialog.current?.close()}>
              Cancel
            </button>
          </div>
        </form>
      </dialog>
    </>
  );
}
