// The types of the three workers. gaple/site/assemble.py defines a BUILD or a RELEASE for each.

type Packed = { address: string; size: number };
type Pyodide = import("pyodide").PyodideAPI;

// download.js has the first part, and interpreter.js the second.
declare const BUILD: Record<"engine" | "library" | "app", Packed> & { engine: string; lock: object; version: string };

declare const RELEASE: {
  version: string;
  styles: string;
  typeface: string;
  files: Record<string, string>;
  packed: Record<string, string>;
};

interface WorkerGlobalScope extends Pick<ServiceWorkerGlobalScope, "clients" | "registration" | "skipWaiting"> {}
interface WorkerGlobalScopeEventMap extends Pick<ServiceWorkerGlobalScopeEventMap, "activate" | "fetch" | "install" | "notificationclick"> {
  message: MessageEvent;
}

/** Static routing, which TypeScript's own declarations lack. */
interface ExtendableEvent {
  addRoutes?(routes: object[]): Promise<void>;
}
