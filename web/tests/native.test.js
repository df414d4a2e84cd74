// The native window under Xvfb, and that it plays the same game as the browser.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { ROOT, begin, startDisplay } from "./harness.js";
import { assertIsAPoster } from "./pictures.js";

describe("the native window", { skip: process.platform !== "linux" && "Xvfb is for Linux" }, async () => {
  const scratch = mkdtempSync(join(tmpdir(), "sink-or-swarm-"));
  // What is tested is what `cargo install` makes of the package, run far from the sources.
  const target = process.env.CARGO_TARGET_DIR ?? join(ROOT, "target");
  const cargo = (...parts) => execFileSync("cargo", [...parts, "--quiet", "--locked"], { cwd: ROOT, encoding: "utf8" });
  cargo("package", "--no-verify", "--allow-dirty");
  const { version } = JSON.parse(cargo("metadata", "--no-deps", "--format-version=1")).packages[0];
  execFileSync("tar", ["-xmf", join(target, `package/sink-or-swarm-${version}.crate`), "-C", scratch]);
  const source = join(scratch, `sink-or-swarm-${version}`);
  cargo("install", "--debug", "--path", source, "--root", scratch, "--target-dir", target);
  rmSync(source, { recursive: true });

  const display = await startDisplay("-fbdir", scratch);
  const { env } = display;
  const { visit, end } = await begin();
  after(async () => {
    await end();
    await display.end();
    rmSync(scratch, { recursive: true });
  });

  const xdotool = (...parts) => execFileSync("xdotool", parts.map(String), { env, encoding: "utf8", timeout: 60_000 });

  const home = { HOME: join(scratch, "home"), XDG_CONFIG_HOME: join(scratch, "home/.config") };

  async function play(flags, body, oldSave) {
    const folder = mkdtempSync(join(scratch, "data-"));
    if (oldSave) copyFileSync(oldSave, join(folder, "save.json"));
    const game = spawn(join(scratch, "bin/sink-or-swarm"), [...flags, "--data-dir", folder], { env: { ...env, ...home }, cwd: "/" });
    let errors = "";
    game.stderr.on("data", (chunk) => (errors += chunk));
    const save = () => {
      try {
        return JSON.parse(readFileSync(join(folder, "save.json")));
      } catch (error) {
        if (error.code !== "ENOENT") throw error;
      }
    };
    try {
      xdotool("search", "--sync", "--onlyvisible", "--name", "Sink or Swarm", "windowmove", 0, 0, "windowfocus");
      await until(() => colours() > 200);
      await body(save, game);
      assert.equal(game.exitCode, null, errors);
      assert.match(errors, /^(sink-or-swarm: .*silent\n)?$/);
    } finally {
      if (game.signalCode === null && game.kill()) await once(game, "exit");
    }
  }

  /** How many colours the screen shows. */
  function colours() {
    const screen = readFileSync(join(scratch, "Xvfb_screen0")).subarray(-1280 * 720 * 4);
    return new Set(Array.from({ length: 9000 }, (_, n) => screen.readUInt32LE(n * 404))).size;
  }

  async function until(holds) {
    for (let tries = 0; !holds(); tries++) {
      assert.ok(tries < 600, `never: ${holds}`);
      await sleep(100);
    }
  }

  test("the same seed, clicks and keys give the same Battleship game", async () => {
    const squares = ["a1", "c3", "e5", "g7", "i9", "b8", "d2", "f6", "h4", "j10"];
    const shots = (save) => save?.in_progress.battleship?.stage.firing?.shots.length;
    const clicks = [];
    let inBrowser;
    await visit({}, async (visitor) => {
      await visitor.open("?game=battleship&seed=77");
      await visitor.page.keyboard.type("ann");
      for (const name of ["Play now", "Random", "Start"]) {
        clicks.push((await visitor.middleOf(name)).map(Math.round));
        await visitor.press(name);
      }
      await visitor.page.keyboard.type(squares.map((square) => `${square}\n`).join(""));
      while (shots((inBrowser = await visitor.save())) < 20) await visitor.frames();
    });
    await play(["--game", "battleship", "--seed", "77"], async (save) => {
      xdotool("type", "ann");
      for (const at of clicks) xdotool("mousemove", ...at, "click", 1);
      for (const square of squares) {
        xdotool("type", square);
        xdotool("key", "Return");
      }
      await until(() => shots(save()) === 20);
      assert.deepEqual(save(), inBrowser);
    });
  });

  test("the same seed gives the same round of RobotDodge", async () => {
    // Standing still lasts as long under this seed as under about one in 350.
    let score;
    await visit({}, async (visitor) => {
      await visitor.open("?game=dodge&seed=431");
      await visitor.text("Game over").waitFor({ timeout: 120_000 });
      score = await visitor.number("Score");
      assert.ok(score >= 17);
    });
    await play(["--game", "dodge", "--seed", "431"], async (save) => {
      await until(() => save()?.records.dodge_best >= score);
      await sleep(3000);
      assert.equal(save().records.dodge_best, score);
    });
  });

  test("a monster is built with the number keys", () =>
    play(["--game", "monster"], async (save) => {
      xdotool("key", "2", "1", "2", "5");
      await until(() => save()?.bestiary.length);
      assert.deepEqual(save().bestiary, [{ base: "beast", abilities: ["fire", "flying"] }]);
    }));

  test("Save picture puts a poster among the player's pictures, and replaces none", async () => {
    const pictures = join(home.HOME, "Bilder");
    for (const folder of [pictures, home.XDG_CONFIG_HOME]) mkdirSync(folder, { recursive: true });
    writeFileSync(join(home.XDG_CONFIG_HOME, "user-dirs.dirs"), 'XDG_PICTURES_DIR="$HOME/Bilder"\n');
    const files = ["", "-2"].map((number) => join(pictures, `sink-or-swarm-wanted-beast${number}.png`));
    await visit({}, async (visitor) => {
      await visitor.open("?monster=beast-fire");
      const share = (await visitor.middleOf("Share")).map(Math.round);
      await play(["--monster", "beast-fire"], async () => {
        xdotool("mousemove", ...share, "click", 1);
        await sleep(1000);
        xdotool("key", "shift+Tab");
        for (const file of files) {
          xdotool("key", "Return");
          await until(() => existsSync(file) && readFileSync(file).includes("IEND"));
        }
      });
      assert.deepEqual(readFileSync(files[1]), readFileSync(files[0]));
      await assertIsAPoster(visitor.page, readFileSync(files[0]));
    });
  });

  test("on a French keyboard the keys in the place of WASD move, and shifted digits count", async () => {
    const [PLACE_OF_W, PLACE_OF_A, PLACE_OF_2] = [25, 38, 11];
    const setLayout = (layout) => execFileSync("setxkbmap", [layout], { env });
    // The keyboard that xdotool types on comes into being with its first key.
    xdotool("key", "shift");
    setLayout("fr");
    try {
      const moves = async (save) => {
        const place = () => save().in_progress.fight.fight.hero.body.position;
        const [x, y] = place();
        xdotool("key", "Escape", "keydown", PLACE_OF_W, PLACE_OF_A);
        await until(() => place()[0] < x && place()[1] < y).finally(() => xdotool("keyup", PLACE_OF_W, PLACE_OF_A));
      };
      await play(["--game", "forge"], moves, join(ROOT, "tests/fixtures/save-v1.json"));
      await play(["--game", "monster"], async (save) => {
        xdotool("keydown", "shift", "key", PLACE_OF_2, "keyup", "shift");
        await until(save);
        assert.deepEqual(save().in_progress.monster, { base: "beast", abilities: [] });
      });
    } finally {
      setLayout("us");
    }
  });

  test("killing the game while it writes leaves a whole save", async () => {
    for (const delay of [0, 30, 70, 120, 200]) {
      await play(["--game", "monster"], async (save, game) => {
        xdotool("key", "1");
        await until(save);
        const typing = once(spawn("xdotool", ["type", "--delay", "3", "1234".repeat(25)], { env }), "exit");
        await sleep(delay);
        game.kill("SIGKILL");
        await Promise.all([once(game, "exit"), typing]);
        assert.equal(save().in_progress.monster.base, "alien");
      });
    }
  });
});
