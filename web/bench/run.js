// Prints the figures that the docs state about the page. `./build.sh bench` runs it.

import { begin, downloadSize } from "../tests/harness.js";

const { visit, end } = await begin();
await visit({}, async (visitor) => {
  console.log(`All that the page loads, gzipped: ${Math.round((await downloadSize(visitor)) / 1000)} KB of 800`);
});
await end();
