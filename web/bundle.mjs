// Joins the engine, the scripts and the styles into one HTML file.
//   node web/bundle.mjs ENGINE.js PAGE.html DEPENDENCIES.d
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const [enginePath, pagePath, dependenciesPath] = process.argv.slice(2);
const inputs = [];

function read(path) {
  inputs.push(path);
  return readFileSync(path, "utf8");
}

async function bundle(entry, define = {}) {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    target: ["chrome111", "firefox113", "safari16.4"],
    define,
  });
  inputs.push(...Object.keys(metafile.inputs));
  return outputFiles[0].text;
}

const packed = gzipSync(readFileSync(enginePath.replace(/js$/, "wasm")), { level: 9 });
const define = { PACKED_ENGINE: JSON.stringify(packed.toString("base64")) };
const worker = read(enginePath) + ";" + (await bundle("web/src/shell/worker.ts", define));
const script = await bundle("web/src/main.ts", { WORKER_SOURCE: JSON.stringify(worker) });
const notices = [
  "LICENSE",
  "web/NOTICES",
  "web/node_modules/uplot/LICENSE",
  "/usr/share/common-licenses/Apache-2.0",
].map(read);
const parts = {
  script: `<script>${script}</script>`,
  style: `<style>${await bundle("web/styles/page.css")}</style>`,
  notices: `<!--\n${notices.join("\n")}-->`,
  hash: createHash("sha256").update(script).digest("base64"),
};
const page = read("web/index.html").replace(/\{\{(\w+)\}\}/g, (_, name) => parts[name]);

writeFileSync(pagePath, page);
writeFileSync(dependenciesPath, `${pagePath}: ${inputs.join(" ")}\n`);
