// Runs in a Worker, after the code that Emscripten wrote, and passes each request to the C++.

interface Module {
  allocateUTF8(text: string): number;
  UTF8ToString(address: number): string;
  _nimwalk_answer(...texts: number[]): number;
  _free(address: number): void;
}
declare function loadEngine(given: { wasmBinary: ArrayBuffer }): Promise<Module>;

/** The WebAssembly, in gzip and then Base64. */
declare const PACKED_ENGINE: string;

async function load(): Promise<Module> {
  const packed = Uint8Array.from(atob(PACKED_ENGINE), (letter) => letter.charCodeAt(0));
  const bytes = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return loadEngine({ wasmBinary: await new Response(bytes).arrayBuffer() });
}

const loading = load();

async function answer(request: string[]): Promise<string> {
  const module = await loading;
  const texts = request.map((text) => module.allocateUTF8(text));
  const reply = module.UTF8ToString(module._nimwalk_answer(...texts));
  for (const text of texts) module._free(text);
  return reply;
}

onmessage = (event: MessageEvent<string[]>) => {
  answer(event.data).then((reply) => postMessage(JSON.parse(reply)), reportError);
};

export {};
