// What the page's scripts use that TypeScript's own libraries do not describe.

/** Filled in by site/assemble.js. */
declare const BUILD: { version: string; digest: string; appWasm: string; restWasm: string; extrasWasm: string };

declare module "wasm:press-on" {
  export default function init(options: { module_or_path: Request }): Promise<WebAssembly.Exports>;
  export function start(): void;
  export const moreImports: Record<string, object>;
}

declare module "wasm:extras" {
  export default function init(options: { module_or_path: string }): Promise<unknown>;
  export function read_characters(bytes: Uint8Array): string;
  export function draw_qr(text: string): string | undefined;
  export function read_qr(luma: Uint8Array, width: number, height: number): string | undefined;
}

declare class BarcodeDetector {
  static getSupportedFormats(): Promise<string[]>;
  constructor(options: { formats: string[] });
  detect(source: HTMLVideoElement): Promise<{ rawValue: string }[]>;
}

interface BeforeInstallPromptEvent extends Event {
  prompt(): Promise<unknown>;
}

interface WindowEventMap {
  beforeinstallprompt: BeforeInstallPromptEvent;
}

interface Navigator {
  /** True on iOS when opened from the home screen. */
  standalone?: boolean;
}
