import { attributeOf, type Definition, eventTypeOf, type Member, type Tag } from './definitions';
import { rememberScrolling } from './page';
import type { Slot, WidgetModule } from './slot';

export type LoadWidget<Name extends Tag> = () => Promise<WidgetModule<Name>>;

const loadRoots = () => import('./roots');

/** With another value of one of these, the element shows someone else's files. */
const WHOSE = ['identity', 'workspaceId', 'baseUrl', 'tokenUrl', 'token', 'getToken'];

// So that a server can import this.
const Base = globalThis.HTMLElement ?? class {};

/** Keeps an element's properties, and has its widget drawn with them while it is in a page. */
export class WidgetElement extends Base {
  declare readonly definition: Definition;
  declare readonly loadWidget: LoadWidget<Tag>;

  /** What the host has set. */
  readonly #given = new Map<string, unknown>();
  /** How often it has set each. */
  readonly #sets = new Map<string, number>();
  /** What the user has since made of those. */
  readonly #followed = new Map<string, unknown>();
  /** What the widget has told of a property that the host has not set. */
  readonly #told = new Map<string, unknown>();
  readonly #callbacks: Record<string, (detail: unknown) => boolean> = {};
  #loaded: [Awaited<ReturnType<typeof loadRoots>>, WidgetModule] | undefined;
  readonly #restoreScrolling = rememberScrolling(this);
  #isScheduled = false;
  #hasMoved = false;

  /** The class for one tag. */
  static of(definition: Definition, loadWidget: LoadWidget<Tag>): CustomElementConstructor {
    const props = Object.entries(definition.props);
    // biome-ignore lint/complexity/noThisInStatic: it is a subclass for the form field.
    class Element extends this {
      static observedAttributes = props.flatMap(([name, { attribute }]) =>
        attribute ? attributeOf(name) : [],
      );
    }
    Object.assign(Element.prototype, { definition, loadWidget });
    for (const [name] of props) {
      Object.defineProperty(Element.prototype, name, {
        get(this: WidgetElement) {
          return this.read(name);
        },
        set(this: WidgetElement, value: unknown) {
          this.write(name, value);
        },
      });
    }
    return Element;
  }

  constructor() {
    super();
    for (const event of Object.keys(this.definition.events)) {
      const callback = event.replace(/^./, (first) => `on${first.toUpperCase()}`);
      this.#callbacks[callback] = (detail) => this.emit(event, detail);
    }
  }

  connectedCallback(): void {
    // A property that was set before the element was defined hides its accessor.
    for (const name of Object.keys(this.definition.props)) {
      if (!Object.hasOwn(this, name)) continue;
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      this.write(name, value);
    }
    this.schedule();
  }

  disconnectedCallback(): void {
    this.#hasMoved = true;
    this.schedule();
  }

  attributeChangedCallback(attribute: string, _old: string | null, text: string | null): void {
    const name = attribute.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
    this.#set(name, parse(this.definition.props[name], text));
  }

  protected read(name: string): unknown {
    return this.#followed.get(name) ?? this.#given.get(name) ?? this.#told.get(name);
  }

  protected write(name: string, value: unknown): void {
    // A framework sets a property where there is one, and gives a bare attribute as ''.
    const member = this.definition.props[name];
    this.#set(name, typeof value === 'string' ? parse(member, value) : value);
  }

  /** Tells the host. A property follows its `…Change` event, unless that is prevented. */
  protected emit(event: string, detail: unknown): boolean {
    const init = { detail, bubbles: true, composed: true, cancelable: true };
    const name = event.replace(/Change$/, '');
    const sets = this.#sets.get(name);
    this.#told.set(name, detail);
    const isAllowed = this.dispatchEvent(new CustomEvent(eventTypeOf(event), init));
    // A listener may have set it to something else.
    if (isAllowed && name !== event && this.#given.has(name) && this.#sets.get(name) === sets) {
      this.#followed.set(name, detail);
      // At once, or the caret in the search box would jump.
      this.#draw();
    }
    return isAllowed;
  }

  protected propsToDraw(): Record<string, unknown> {
    return { ...Object.fromEntries([...this.#given, ...this.#followed]), ...this.#callbacks };
  }

  /** Nothing that one user has done may show to the next. */
  protected forgetUser(): void {
    this.#followed.clear();
    this.#told.clear();
    this.schedule();
  }

  /** After the script that changes it has ended, so that a move is no removal. */
  protected schedule(): void {
    if (this.#isScheduled) return;
    this.#isScheduled = true;
    queueMicrotask(async () => {
      try {
        if (this.isConnected) this.#loaded ??= await Promise.all([loadRoots(), this.loadWidget()]);
      } catch (error) {
        this.emit('error', {
          code: 'network',
          message: `The widget could not be loaded: ${error}`,
        });
        throw error;
      } finally {
        this.#isScheduled = false;
      }
      this.#draw();
    });
  }

  #set(name: string, value: unknown): void {
    if (WHOSE.includes(name) && (value ?? undefined) !== this.#given.get(name)) this.forgetUser();
    this.#sets.set(name, (this.#sets.get(name) ?? 0) + 1);
    this.#followed.delete(name);
    if (value === undefined || value === null) this.#given.delete(name);
    else this.#given.set(name, value);
    this.schedule();
  }

  #draw(): void {
    if (!this.#loaded) return;
    const [roots, widget] = this.#loaded;
    if (!this.isConnected) {
      roots.remove(this);
      return;
    }
    const props = this.propsToDraw() as Slot['props'];
    roots.draw({ element: this, widget, props, onNewUser: () => this.forgetUser() });
    if (this.#hasMoved) this.#restoreScrolling();
    this.#hasMoved = false;
  }
}

function parse(member: Member | undefined, text: string | null): unknown {
  if (text === null) return undefined;
  if (member?.attribute === 'flag') return text !== 'false';
  if (member?.attribute === 'number') return text.trim() ? Number(text) : undefined;
  return text;
}
