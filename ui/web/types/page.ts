// The types of the page's scripts. Those in `Python` are generated from ui/framework/effects.py.
// It is not a .d.ts file, as TypeScript is told to skip those for the libraries' sake.

/** Defined by gaple/site/document.py. */
declare const BUILD: {
  aliases: Record<string, string>;
  anyRelay: string;
  anyTable: string;
  download: string;
  files: Record<string, string>;
  pyscript: string;
  release: string;
  styles: string;
};

// Effects

type EffectName = Python.Effect["effect"];
type EffectNamed<Name> = Extract<Python.Effect, { effect: Name }>;
type RelayEffect = EffectNamed<keyof typeof import("../relay/relay.js").EFFECTS>;
/** For a look-up by an effect's name, which TypeScript cannot relate to that effect's fields. */
type Handlers = Record<string, (effect: Python.Effect) => unknown>;
/** page.js must carry out every effect that relay.js does not. */
type PageHandlers = { [Name in Exclude<EffectName, RelayEffect["effect"]>]: (effect: EffectNamed<Name>) => unknown };
/** What a handler in relay.js returns is the reply, so only an effect with a ticket may have one. */
type RelayHandlers = {
  [Name in EffectName]?: (effect: EffectNamed<Name>) => "ticket" extends keyof EffectNamed<Name> ? object : void | Promise<void>;
};

// What Python sends

type Markup = string | [tag: string, attributes: Record<string, unknown>, children: Markup[]];
type Texts = Record<string, string>;
type Outcome = "stored" | "clash" | "failed";

/** From `Store.drain` in ui/storage/store.py. */
interface Writes {
  store: [key: string, text: string | null][];
  clash?: { adopted: Texts; withdrawn: string[]; again: string[] };
}

/** From ui/app/scene.py. */
interface Scene extends Writes {
  screen: string;
  title: string;
  badge: boolean;
  hash: number[] | null;
  language: string;
  theme: string;
  text: string;
  shortcuts: boolean;
  arrows_move_focus: boolean;
  sound: boolean;
  page: Markup;
  board: Board | null;
  focus: string;
  layers: number;
  private: boolean;
  effects: Python.Effect[];
}

/** From ui/table/board.py. Lengths are in tile widths. */
interface Board {
  key: unknown;
  spots: Spot[];
  last_by: number | null;
  slams: boolean;
  recent: number[];
  lit: number[];
  faces: (Point | null)[];
  ghosts: [spot: Spot, side: string | null, chosen: boolean][];
  markers: Marker[];
  previews: Marker[];
  box: number[];
}

type Marker = [x: number, y: number, number: number, pointsTo: Point | null];
type Spot = [x: number, y: number, dx: number, dy: number, first: number, second: number];

// What Python is sent

/** What is known of the device: any fields of `Device` in ui/framework/tab.py. */
type Facts = Record<string, unknown>;
type Start = { device: Facts; stored: Texts; tab: string | null; released?: Texts | null };
type Send = (name: string, value?: unknown) => unknown;
type Tap = (name: string, value?: unknown, seen?: Scene["hash"], control?: HTMLElement) => unknown;

/** The exports of ui/bridge.py, and the function that it calls with each scene. All texts are JSON. */
interface PythonWorker {
  start(known: string): Promise<void>;
  send(message: string): Promise<void>;
  expect_tap(): Promise<void>;
  first_scene(known: string): Promise<string>;
  show(scene: string): unknown;
}

// The table

type Point = number[]; // x and y, so that an axis can be an index.
type Brush = CanvasRenderingContext2D;
type Viewpoint = { x: number; y: number; scale: number };
type Pair<Each> = [Each, Each];
type Steering = { factor?: number; about?: Point; dx?: number; dy?: number };
/** Where an end is, and the start and length of its button along each axis, in pixels. */
type Target = { centre: Point; spans?: number[][] };
/** `angle` points to an end that is out of view. */
type MarkerPlace = Target & { at: Point; angle: number | null };
type Colours = Partial<Record<"card" | "edge" | "pip" | "rule" | "ghost" | "paper" | "deep" | "typeface" | "tiles", string>> & {
  faces?: string[];
  theme?: string;
};

// What TypeScript's own declarations lack. The nodes that the bridge looks up are all HTML elements.

type FieldEvent = Event & { target: HTMLInputElement };
type Timer = ReturnType<typeof setTimeout>;

/** The element that a selector finds: "input[name=seat]" finds an input. */
type Selected<Selector> = Selector extends keyof HTMLElementTagNameMap ? HTMLElementTagNameMap[Selector]
  : Selector extends `${infer Tag}[${string}` ? Selected<Tag>
  : HTMLElement;

interface ParentNode {
  querySelector<Selector extends string>(selector: Selector): Selected<Selector>;
  querySelectorAll<Selector extends string>(selector: Selector): NodeListOf<Selected<Selector>>;
}

interface Element {
  closest<Selector extends string>(selector: Selector): Selected<Selector>;
}

interface Document {
  getElementById(id: "preloads"): HTMLTemplateElement;
  getElementById(id: "python"): HTMLScriptElement & { xworker: Worker & { ready: Promise<{ sync: PythonWorker }> } };
  readonly activeElement: HTMLElement;
}

interface HTMLElement {
  addEventListener(type: "change" | "input", listener: (event: FieldEvent) => void): void;
  readonly children: HTMLCollectionOf<HTMLElement>;
  readonly firstChild: HTMLElement;
  readonly parentNode: HTMLElement;
  disabled?: boolean;
}

interface UIEvent {
  readonly target: HTMLElement;
}

interface Node {
  cloneNode(deep?: boolean): this;
}

interface Navigator {
  readonly standalone?: boolean; // Only on iOS.
}

interface ServiceWorkerContainer {
  addEventListener(type: "controllerchange", listener: (event: { target: ServiceWorkerContainer }) => void): void;
}

interface WindowEventMap {
  gesturestart: UIEvent; // Only in Safari.
  beforeinstallprompt: Event & { prompt(): Promise<unknown> };
}
