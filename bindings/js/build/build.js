// Fills dist/ with the WebAssembly module, the scripts and their types.

import { execFileSync } from "node:child_process";
import { appendFileSync, copyFileSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { namesInOrder } from "./order.js";
import { modules } from "./types.js";

/** Options for LLVM, which together take a tenth off the gzipped module. */
const LLVM = [
  // Functions with their own small frames look alike, and gzip finds that.
  "-inline-max-stacksize=32",
  // A function is inlined if it has up to about ten instructions, and no calls.
  "-inline-call-penalty=50",
  "-inline-threshold=0",
  // One instruction copies or fills memory, rather than several loads and stores.
  "-max-store-memcpy=1",
  "-max-store-memmove=1",
  "-max-store-memset=1",
  // These would spend locals or repeat code, for what the engine's own compiler does anyway.
  "-disable-early-taildup",
  "-disable-lsr",
  "-disable-machine-licm",
  "-disable-machine-sink",
  "-tail-dup-size=0",
];

/** What a program prints. `npm pack` prints only the package's name, so nothing is passed on. @param {string[]} command */
function run(...[program, ...args]) {
  return execFileSync(program, args, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"], maxBuffer: Infinity });
}

/** Builds the module, and says where Cargo put it. @returns {string} */
function compile() {
  // Where Rust lacks the target, this script finds one that has it.
  const tools = process.platform === "win32" ? [] : ["../../.ci/wasm-tools"];
  const options = ["--profile=wasm", "--target=wasm32-unknown-unknown", "--message-format=json-render-diagnostics"];
  // LLVM's options change between versions, and it stops at one that it lacks.
  const known = run(...tools, "rustc", "-Cllvm-args=--help-list-hidden").split(/[\s=]+/);
  const flags = LLVM.filter((flag) => known.includes(`-${flag.split("=")[0]}`)).map((flag) => `-Cllvm-args=${flag}`);
  const config = `--config=target.wasm32-unknown-unknown.rustflags=${JSON.stringify(flags)}`;
  const messages = run(...tools, "cargo", "build", ...options, config);
  const files = messages.split("\n").flatMap((line) => (line && JSON.parse(line).filenames) || []);
  return files.findLast((file) => file.endsWith(".wasm"));
}

/** Runs one of npm's programs. @param {string[]} command */
function node(...command) {
  execFileSync(process.execPath, command, { stdio: ["ignore", process.stderr, "inherit"] });
}

/** Makes the module smaller, above all once it is gzipped. @param {string} file */
function shrink(file) {
  // These passes, and inlining long functions, save bytes but leave gzip less to save.
  const skipped = ["merge-similar-functions", "local-cse", "memory-packing"].map((pass) => `--skip-pass=${pass}`);
  // The lowest addresses are the far end of the stack.
  const options = [...skipped, "--one-caller-inline-max-function-size=20", "--low-memory-unused"];
  const passes = ["-Oz", "--gufa", "--flatten", "--rereloop", "-Oz", "--ssa-nomerge", "-Oz", "--dealign"];
  const wasmOpt = "node_modules/binaryen/bin/wasm-opt";
  node(wasmOpt, file, ...options, ...passes, "--reorder-functions", "--strip-debug", "--output", file);
  // Functions are compared as they will be in the end, but wasm-opt may number locals afresh whenever it runs.
  const renumberLocals = () => run("cargo", "run", "--quiet", "--example=locals", "--", file);
  renumberLocals();
  appendFileSync(file, namesInOrder(readFileSync(file)));
  node(wasmOpt, file, "--reorder-functions-by-name", "--optimize-stack-ir", "--strip-debug", "--output", file);
  renumberLocals();
}

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const module = compile();
rmSync("dist", { recursive: true, force: true });
const schema = JSON.parse(run("cargo", "run", "--example=bindgen", "--", module, "dist"));
shrink("dist/ergoku_bg.wasm");
renameSync("dist/ergoku.d.ts", "src/ergoku.d.ts");
rmSync("dist/ergoku_bg.wasm.d.ts");
for (const [name, source] of modules(schema)) writeFileSync(`src/${name}.ts`, source);
node("node_modules/typescript/bin/tsc");
copyFileSync("../../LICENSE", "LICENSE");
