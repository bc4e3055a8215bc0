// Prints the games a second of landlord's npm build: node peer_landlord.js PACKAGE_FOLDER DECK.txt
// The package is made for a bundler, so its WebAssembly is instantiated here.
import { readFileSync } from "node:fs";
import { join } from "node:path";

const [folder, deckFile] = process.argv.slice(2);
const runs = 1_000_000;

const source = readFileSync(join(folder, "landlord.js"), "utf8").replace(
  /^import .*/,
  `import { webcrypto } from "node:crypto";
   const self = { self: { crypto: webcrypto } };
   let wasm;
   export const bind = (exports) => { wasm = exports; };`,
);
const glue = await import(`data:text/javascript,${encodeURIComponent(source)}`);
const module = new WebAssembly.Module(readFileSync(join(folder, "landlord_bg.wasm")));
const imports = Object.fromEntries(WebAssembly.Module.imports(module).map((entry) => [entry.module, glue]));
glue.bind(new WebAssembly.Instance(module, imports).exports);

function play() {
  const started = performance.now();
  const output = glue.mtgoncurve_run({
    code: readFileSync(deckFile, "utf8"),
    runs,
    on_the_play: true,
    mulligan_down_to: 5,
    mulligan_on_lands: [0, 1, 6, 7],
    acceptable_hand_list: [],
  });
  if (output.deck_size !== 40) throw new Error(`landlord did not read the deck: ${JSON.stringify(output)}`);
  return (1000 * runs) / (performance.now() - started);
}

play(); // The first run warms the compiler.
console.log(Math.max(play(), play()));
