// What Emscripten's output gives. scripts/package web puts engine.js here.

export interface Files {
  readFile(path: string): Uint8Array<ArrayBuffer>;
  writeFile(path: string, bytes: Uint8Array): void;
  unlink(path: string): void;
  mkdirTree(path: string): void;
  readdir(path: string): string[];
  stat(path: string): { mode: number; mtime: Date };
  isDir(mode: number): boolean;
}

export interface Engine {
  FS: Files;
  stringToNewUTF8(text: string): number;
  UTF8ToString(address: number): string;
  _free(address: number): void;
  _earshot_act(verb: number, text: number): number;
}

export default function start(options: { wasmBinary: ArrayBuffer }): Promise<Engine>;
