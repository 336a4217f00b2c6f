// Node has WebAssembly, but TypeScript declares it only together with the DOM. This is the part in use.
declare namespace WebAssembly {
  class Memory {
    constructor(pages: { initial: number; maximum: number });
    grow: (pages: number) => number;
  }
  type Module = object;
  function compile(bytes: Uint8Array): Promise<Module>;
}
