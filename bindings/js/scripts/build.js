// Builds `dist`: Rust to WebAssembly, that into JavaScript modules in `generated`, and those with `src` into bundles.

import { execFileSync } from "node:child_process";
import { appendFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

import binaryen from "binaryen";
import { build } from "esbuild";
import { compress } from "lzma1";

import { notices } from "./notices.js";

const TARGET = "wasm32-unknown-unknown";
const ENTRY_POINTS = ["index", "read", "setter", "strategies"];

const root = fileURLToPath(new URL("..", import.meta.url));
const rust = join(root, "rust");
const generated = join(root, "generated");
const dist = join(root, "dist");

const RUST_FLAGS = [
  // Without SIMD the solver is four times slower.
  "-Ctarget-feature=+simd128",
  // At opt-level "s", inlining only the smallest functions gives the size of "z" and nearly twice its speed.
  "-Cllvm-args=-inline-threshold=15",
  "-Cllvm-args=-inlinehint-threshold=45",
  "-Cno-vectorize-loops",
  // Rotating a loop copies its test.
  "-Cllvm-args=-rotation-max-header-size=0",
  // No path of the builder's goes into the package.
  `--remap-path-prefix=${join(root, "..", "..")}=`,
  `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=cargo`,
];

/** The linker is to do nothing that trades size for speed. */
const LINKER_OPTIONS = [
  "inline-threshold=0",
  "inlinehint-threshold=0",
  "vectorize-loops=false",
  "vectorize-slp=false",
  "disable-lsr",
];

const WITHOUT_STD = [
  "--",
  // This is for the conversions alone. The engine keeps its own level.
  "-Copt-level=z",
  // The linker optimises a second time. Only that finds the messages and places of panics unused, and drops them.
  "-Clinker-plugin-lto",
  "-Clink-arg=--lto-O2",
  ...LINKER_OPTIONS.map((option) => `-Clink-arg=-mllvm=-${option}`),
];
const WITH_STD = ["--features", "std"];

/** Each module, and its own arguments for `cargo rustc`. */
const MODULES = { engine: WITHOUT_STD, setter: WITHOUT_STD, read: WITH_STD, strategies: WITH_STD };

/**
 * @param {string} folder
 * @param {string} program
 * @param {string[]} args
 */
function run(folder, program, ...args) {
  // Flags in the environment would replace ours.
  const env = { ...process.env, RUSTFLAGS: undefined, CARGO_ENCODED_RUSTFLAGS: undefined };
  execFileSync(program, args, { cwd: folder, env, stdio: ["ignore", process.stderr, process.stderr] });
}

function compile() {
  const target = join(rust, "target");
  const common = ["--locked", "--target-dir", target];
  run(rust, "rustup", "--quiet", "target", "add", TARGET);
  const flags = `target.${TARGET}.rustflags=${JSON.stringify(RUST_FLAGS)}`;
  for (const [name, own] of Object.entries(MODULES)) {
    run(rust, "cargo", "rustc", ...common, "--release", "--target", TARGET, "--config", flags, "--bin", name, ...own);
  }
  const modules = Object.keys(MODULES).map((name) => join(target, TARGET, "release", `${name}.wasm`));
  run(rust, "cargo", "run", ...common, "--package", "bindgen", "--", generated, ...modules);
}

/**
 * A module after Binaryen's optimiser, which takes off a few kilobytes more. It keeps to the features that the module declares.
 *
 * @param {Uint8Array} bytes
 */
function shrink(bytes) {
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(2);
  // The lowest kilobyte is the far end of Rust's stack, which no sum of an address and an offset wraps round to.
  binaryen.setLowMemoryUnused(true);
  binaryen.setGenerateStackIR(true);
  binaryen.setOptimizeStackIR(true);
  const module = binaryen.readBinary(bytes);
  module.optimize();
  // Functions with like names have like code, which packs better side by side.
  module.runPasses(["gufa-optimizing", "reorder-functions-by-name"]);
  module.optimize();
  // Control flow that is built afresh has fewer blocks, once two more rounds have tidied it.
  module.runPasses(["flatten", "rereloop"]);
  module.optimize();
  module.optimize();
  return module.emitBinary();
}

/**
 * Makes a module's glue start it from bytes in its own text.
 *
 * A `.wasm` file would need `await` at the top of the module. Vite refuses that in a worker, and a worker that awaits
 * misses its first messages. The bytes are packed with LZMA, which leaves a fifth less to download than gzip does.
 *
 * @param {string} name
 */
function embed(name) {
  const bytes = shrink(readFileSync(join(generated, `${name}_bg.wasm`)));
  const packed = Buffer.from(compress(bytes, 9));
  // As a module of its own the text comes first in a bundle, where gzip mixes it with the least code.
  writeFileSync(join(generated, `${name}.packed.js`), `export default "${packed.toString("base64")}";\n`);
  const start = `
import packed from "./${name}.packed.js";
import { unpack } from "../src/unpack.ts";
initSync({ module: unpack(packed, ${bytes.length}) });
`;
  appendFileSync(join(generated, `${name}.js`), start);
}

async function bundle() {
  const entryPoints = ENTRY_POINTS.map((name) => join(root, "src", `${name}.ts`));
  const banner = { js: "/*! sudoku-kit, MIT OR Apache-2.0. Holds others' code: see its dist/NOTICES.txt. */" };
  // Node prints the line that throws an uncaught error, which must not be one with all the WebAssembly.
  const layout = { minify: true, lineLimit: 2000 };
  await build({ entryPoints, banner, outdir: dist, bundle: true, format: "esm", target: "es2022", ...layout });
  writeFileSync(join(dist, "NOTICES.txt"), notices(rust, TARGET));
  run(root, process.execPath, join("node_modules", "typescript", "bin", "tsc"), "--project", "tsconfig.build.json");
}

for (const folder of [generated, dist]) rmSync(folder, { recursive: true, force: true });
compile();
Object.keys(MODULES).forEach(embed);
await bundle();
