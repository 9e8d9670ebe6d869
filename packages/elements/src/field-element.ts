import { TokenRelay } from './token-relay';
import { WidgetElement } from './widget-element';

/** A form reads these from the element's attributes. */
const REFLECTED = ['name', 'disabled'];

/** Milliseconds. Nobody chooses a file in less, so a quick check of the user needn't take the focus. */
const DISABLED_AFTER = 1000;

/** The wait to learn whether a new `getToken` is the same user's. */
interface UserCheck {
  isSlow: boolean;
  latest?: unknown;
  heldSubmit?: SubmitEvent;
}

/** A control of its form: it has a value, validity and labels, and can be reset and disabled. */
export class FieldElement extends WidgetElement {
  static formAssociated = true;

  readonly #internals = this.attachInternals();
  /** Undefined while it has the ids of its `value` attribute. */
  #ids: readonly string[] | undefined;
  /** Those that the user has left it with, which come before any other. */
  #chosen: readonly string[] | undefined;
  #tokens: TokenRelay | undefined;
  /** Set while it is not known whether a new `getToken` is for the same user. */
  #check: UserCheck | undefined;

  constructor() {
    super();
    // The file input in it knows what stands in the way of sending the form.
    new MutationObserver(() => this.#tellForm()).observe(this, {
      subtree: true,
      childList: true,
      attributeFilter: ['required'],
    });
    // A label clicks the element itself.
    this.addEventListener('click', (event) => event.target === this && this.#input?.click());
  }

  get form() {
    return this.#internals.form;
  }

  get validity() {
    return this.#internals.validity;
  }

  get validationMessage() {
    return this.#internals.validationMessage;
  }

  get willValidate() {
    return this.#internals.willValidate;
  }

  checkValidity(): boolean {
    return this.#internals.checkValidity();
  }

  reportValidity(): boolean {
    return this.#internals.reportValidity();
  }

  override focus(options?: FocusOptions): void {
    this.#input?.focus(options);
  }

  formResetCallback(): void {
    [this.#ids, this.#chosen] = [undefined, undefined];
    this.schedule();
  }

  /** After Back, as a text input gets its text again. */
  formStateRestoreCallback(state: string): void {
    const { identity, chosen } = JSON.parse(state);
    if (identity === this.read('identity')) this.#chosen = chosen;
    this.schedule();
  }

  formDisabledCallback(): void {
    this.schedule();
  }

  protected override read(name: string): unknown {
    if (name === 'getToken') return this.#tokens?.given;
    return name === 'value' ? this.#value : super.read(name);
  }

  protected override write(name: string, value: unknown): void {
    if (name === 'value') [this.#ids, this.#chosen] = [idsIn(value), undefined];
    else if (name === 'getToken') void this.#setGetToken(value as TokenRelay['given'] | undefined);
    else if (!REFLECTED.includes(name)) super.write(name, value);
    else if (value === undefined || value === null || value === false) this.removeAttribute(name);
    else this.setAttribute(name, value === true ? '' : String(value));
    this.schedule();
  }

  protected override emit(event: string, detail: unknown): boolean {
    if (event === 'change') {
      this.#chosen = (detail as { id: string }[]).map(({ id }) => id);
      this.schedule();
    }
    return super.emit(event, detail);
  }

  protected override forgetUser(): void {
    this.#chosen = undefined;
    super.forgetUser();
  }

  protected override schedule(): void {
    this.#tellForm();
    super.schedule();
  }

  protected override propsToDraw() {
    // A label may lie around the element, whose own text is no part of its name.
    const labels = Array.from(this.#internals.labels, (label) =>
      label.textContent?.replace(label.contains(this) ? (this.textContent ?? '') : '', ''),
    );
    return {
      ...super.propsToDraw(),
      // The element gives the form its value, and the widget must not give it again.
      name: undefined,
      value: this.#chosen ?? this.#value,
      form: this.getAttribute('form') ?? undefined,
      disabled: this.matches(':disabled') || this.#check?.isSlow,
      'aria-label': labels.join(' ').trim() || undefined,
    };
  }

  /** A template may make a new function each time it is drawn, so that alone forgets nothing. */
  async #setGetToken(getToken: TokenRelay['given'] | undefined): Promise<void> {
    const tokens = this.#tokens;
    if (getToken === tokens?.given) return;
    if (!getToken || !tokens?.knowsUser) return this.#startAfresh(getToken);

    const check = this.#check ?? this.#beginCheck();
    const answer = tokens.replace(getToken);
    check.latest = answer;
    const isSameUser = await answer;
    if (check !== this.#check || answer !== check.latest) return;
    if (!isSameUser) return this.#startAfresh(getToken);
    this.#endCheck();
    if (!check.heldSubmit) return;
    const { submitter } = check.heldSubmit;
    // The template may have replaced the button too.
    this.form?.requestSubmit(submitter?.isConnected ? submitter : null);
  }

  #startAfresh(getToken: TokenRelay['given'] | undefined): void {
    this.#tokens = getToken ? new TokenRelay(getToken) : undefined;
    super.write('getToken', this.#tokens?.getToken);
    this.#endCheck();
  }

  #beginCheck(): UserCheck {
    const check = { isSlow: false };
    this.#check = check;
    setTimeout(() => {
      check.isSlow = true;
      if (check === this.#check) this.schedule();
    }, DISABLED_AFTER);
    this.form?.addEventListener('submit', this.#holdSubmit, true);
    return check;
  }

  #endCheck(): void {
    this.#check = undefined;
    this.form?.removeEventListener('submit', this.#holdSubmit, true);
    this.schedule();
  }

  /** The form would go without the files. */
  readonly #holdSubmit = (event: SubmitEvent) => {
    if (!this.#check || !this.#chosen || !this.willValidate) return;
    this.#check.heldSubmit = event;
    event.preventDefault();
    event.stopImmediatePropagation();
  };

  /** What the form and the host are told, which is nothing that another user may have chosen. */
  get #value(): readonly string[] {
    const chosen = this.#check ? undefined : this.#chosen;
    return chosen ?? this.#ids ?? idsIn(this.getAttribute('value'));
  }

  get #input() {
    return this.querySelector<HTMLInputElement>('input[type=file]');
  }

  #tellForm(): void {
    const name = this.getAttribute('name');
    const data = new FormData();
    if (name) for (const id of this.#value) data.append(name, id);
    this.#internals.setFormValue(
      data,
      JSON.stringify({
        identity: this.read('identity'),
        chosen: this.#check ? undefined : this.#chosen,
      }),
    );

    // Until the widget has loaded, a plain input has the browser's words for a missing file.
    const required = super.read('required') === true && this.#value.length === 0;
    const { validity, validationMessage } =
      this.#input ?? Object.assign(document.createElement('input'), { type: 'file', required });
    this.#internals.setValidity(
      validationMessage ? validity : {},
      validationMessage,
      this.#input ?? undefined,
    );
  }
}

function idsIn(value: unknown): string[] {
  return Array.isArray(value) ? value : (String(value ?? '').match(/[^\s,]+/g) ?? []);
}
