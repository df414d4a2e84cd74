// What miniquad's gl.js declares, what the game's WebAssembly exports, and what only some browsers have.

interface GameExports {
  memory: WebAssembly.Memory;
  main(): void;
  frame(): void;
  resize(width: number, height: number): void;
}

declare const gl: WebGLRenderingContext;
declare const GL: { textures: WebGLTexture[] };
declare function init_webgl(version: number): void;
declare const importObject: { env: Record<string, Function> };

interface Window {
  wasm_memory: WebAssembly.Memory;
  wasm_exports: GameExports;
  /** From index.html. */
  downloads: Record<string, Promise<Response>>;
  /** The folder of this release's files. */
  release: string;
  atlasBytes: Record<string, number>;
  /** The size of games.wasm. */
  codeBytes: number;
}

interface Navigator {
  keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
}
