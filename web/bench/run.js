// Prints the figures that the docs state about the page, and fails if one misses its target.
// `./build.sh bench speed` builds the three sites and runs it. `node web/bench/run.js NAME...`
// then runs only those sections.

import { begin } from "../tests/harness.js";
import { measureFrames } from "./frames.js";
import { measureLoading } from "./loading.js";
import { measureMemory } from "./memory.js";
import { measureSaving } from "./saving.js";

const SECTIONS = {
  loading: measureLoading,
  frames: measureFrames,
  memory: measureMemory,
  saving: measureSaving,
};
const WRONG_USAGE = 2;

const choices = Object.keys(SECTIONS);
const named = process.argv.slice(2);
for (const name of named) {
  if (!choices.includes(name)) {
    console.error(`there is no section ${name}; the choices are ${choices.join(", ")}`);
    process.exit(WRONG_USAGE);
  }
}

const wanted = named.length > 0 ? named : choices;
const session = await begin();
try {
  for (const name of wanted) {
    await SECTIONS[name](session);
    console.log();
  }
} finally {
  await session.end();
}
