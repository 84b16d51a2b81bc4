// What a player leaves in a browser, and how to see that it opens whole. It goes by the handles of
// docs/rules.md, so that it drives every release.

import { readFileSync } from "node:fs";
import { expect } from "./support.js";

const CLASS_RUN = "?mode=class&seed=room-12&rounds=2";

/** Each is a link and what is entered there. An entry goes into the guess field, unless it names another or is a press. */
export const PLAY = {
  rounds: [
    { link: "?secret=35", secret: "35", moves: "50,25,35" },
    { link: "?secret=7408", secret: "7408", moves: "2468,7408" },
    { link: "?mode=duel&secret=80&guesses=2", secret: "80", moves: "14,15" },
    { link: "?mode=bulls&seed=room-12", secret: "5641", moves: "0123,5641" },
    { link: "?mode=pegs&secret=1123", secret: "0012", moves: "3344,0012", keys: "4455,1123" },
    { link: CLASS_RUN, secret: "70", moves: "50,70" },
  ],
  items: {
    "?mode=puzzle&clues=682-1-0,614-0-1,206-0-2,738-0-0,780-0-1": ["052", "042"],
    "?mode=match&against=friend&length=3": ["secret=740", "secret=685", "685", "123"],
    "?mode=match&against=friend&length=3&digits=6&look=pegs": ["secret=123", "secret=456", "456", "234"],
  },
  /** These outlast the browser, and no guess of theirs can win. Each starts with the least number of rows that it leaves. */
  underWay: {
    "?host=adversary": [2, "50", "75"],
    "?mode=bulls": [1, "0011", "press=Note on 3: unmarked", "press=5 in place 2: unmarked"],
    "?mode=pegs&seed=room-12": [2, "1122", "3344"],
    "?mode=duel": [1, "secret=80", "guesses=7", "14"],
    "?host=player": [2, "press=Too low", "press=Too high"],
    "?daily=2026-12-01": [2, "0123", "4567"],
    "?c=06hq9cp497vfmd36sssg": [1, "0011"],
    "?c=072xz2na7jjqx979crhg&look=pegs": [1, "6633"],
    "?mode=match&against=friend": [2, "secret=7408", "secret=6852", "1234", "5678"],
    "?mode=match&against=friend&digits=6&repeats&look=pegs": [2, "secret=1122", "secret=3344", "5566", "1234"],
    "?mode=class&game=bulls&seed=room-7&rounds=2": [2, "0011", "2233"],
    [CLASS_RUN]: [1, "press=Play again", "1"],
    "?mode=puzzle&level=1": [3],
  },
  /** These last as long as their tab. */
  inTab: { "?secret=60": [2, "50", "70"] },
  /** A class in pegs, which its teacher names and in which one pupil is not counted. */
  class: {
    name: "7B",
    uncounted: "Bo",
    replies: [
      "06qkt4tzgm3cbc6jehdf599cs8rdd5s7cfrb2wj6cndvngenx3bdvpeqkyy4bmpkcxp05krzykd0650x4rn6v4xc56c0jwmh5ne9g351vqde4m41eg98tskeb41f5f10bxd0",
      "06yq2067mbpw9s8crp8j5yqsfran6q76b7ar8ejdsce9t6c0xrm6z1698y740px4b98dxj2rrc16a6g5m2sj9j5819n6hyzk3qwtzjzcr8na654xtgwyd3bsfwpkrjjang",
    ].map((code) => `?mode=reply&r=${code}&look=pegs`),
  },
};

export const rows = (page) => page.locator("ol[aria-label=Guesses] > li");
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

export async function open(page, address) {
  await page.goto(address);
  await page.waitForFunction(() => performance.getEntriesByName("playable").length);
}

export async function enter(page, entries) {
  for (const entry of entries) {
    const [text, name = "guess"] = entry.split("=").reverse();
    if (name === "press") {
      await page.getByRole("button", { name: text }).click();
    } else {
      await page.locator(`input[name=${name}]`).fill(text);
      await page.locator(`input[name=${name}]`).press("Enter");
    }
  }
}

/** With Statistics open. */
export async function exportFile(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export")]);
  return readFileSync(await download.path(), "utf8");
}

/** A grade is only cached, and may be worked out again. */
export function contentsOf(file) {
  const { rounds, items = [] } = JSON.parse(file);
  const ungraded = rounds.map(({ skill: _skill, perfect: _perfect, exact: _exact, good: _good, ...round }) => round);
  return { rounds: ungraded.sort((a, b) => a.ended - b.ended), items };
}

export const played = (rounds) => rounds.map(({ secret, moves }) => ({ secret, moves }));

/** The names of the notes that are not blank. */
const notesOn = (page) =>
  page
    .locator(".notes button[aria-label]:not([aria-label$=unmarked])")
    .evaluateAll((all) => all.map((note) => note.ariaLabel));

/** Gives the rows that each link shows, and adds its notes to `notes`. */
async function leave(page, site, links, notes) {
  const boards = {};
  for (const [link, [count, ...entries]] of Object.entries(links)) {
    await open(page, site + link);
    await enter(page, entries);
    await expect(rows(page).nth(count - 1), link).toBeVisible();
    // A row may go on with a remark, which is no part of the save.
    const turn = /\d+ (Too \w+|.*?cows?)|[a-z ]+\d black, \d white/;
    boards[link] = (await rows(page).allTextContents()).map((row) => row.match(turn)[0]);
    if (entries.some((entry) => entry.startsWith("press=Note"))) notes[link] = await notesOn(page);
  }
  return boards;
}

async function teach(page, site, { name, uncounted, replies }) {
  await open(page, `${site}?mode=results`);
  await page.locator("textarea[name=replies]").fill(replies.map((reply) => site + reply).join("\n"));
  await press(page, "Name and date");
  await page.getByLabel("Name of the class").fill(name);
  await page.getByLabel(`Count ${uncounted}`).uncheck();
  await expect(page.getByRole("heading", { name })).toBeVisible();
  // The chart changes once the tick has been stored.
  await expect(page.locator("#app")).toContainText("left out of this chart: 1");
}

/** Plays all of PLAY, and gives what a later release must show again. */
export async function fillProfile(page, site) {
  const rounds = PLAY.rounds.map(({ link, moves, keys = moves }) => [link, keys.split(",")]);
  for (const [link, entries] of [...rounds, ...Object.entries(PLAY.items)]) {
    await open(page, site + link);
    await enter(page, entries);
    await expect(page.locator(".result")).toBeVisible();
  }
  await teach(page, site, PLAY.class);
  const notes = {};
  const [boards, tabBoards] = [
    await leave(page, site, PLAY.underWay, notes),
    await leave(page, site, PLAY.inTab, notes),
  ];
  await press(page, "Statistics");
  const exported = await exportFile(page);
  expect(played(contentsOf(exported).rounds)).toEqual(played(PLAY.rounds));
  expect(contentsOf(exported).items).toHaveLength(Object.keys(PLAY.items).length + PLAY.class.replies.length + 1);
  const { name, uncounted } = PLAY.class;
  return { boards, tabBoards, notes, class: { name, uncounted }, exported };
}

/** All that the browser stores for the page, as a file of tests/e2e/samples holds it. */
export async function storesOf(page) {
  const [{ localStorage, indexedDB }] = (await page.context().storageState({ indexedDB: true })).origins;
  return { localStorage, indexedDB, sessionStorage: await page.evaluate(() => ({ ...sessionStorage })) };
}

/** The class in pegs that a `sample` has, if it has one. */
async function showsClass(page, site, sample) {
  if (!sample.class) return;
  await open(page, `${site}?mode=results`);
  await expect(page.getByRole("heading", { name: sample.class.name })).toBeVisible();
  await expect(page.getByLabel(`Count ${sample.class.uncounted}`)).not.toBeChecked();
  await press(page, sample.class.uncounted);
  await expect(page.locator("#app")).toContainText(/red\s*red\s*green\s*green/);
}

/** `boards` are those of the `sample` that this tab should have. */
export async function opensWhole(page, site, boards, sample) {
  for (const [link, board] of Object.entries(boards)) {
    await open(page, site + link);
    await expect(rows(page), link).toHaveText(board.map((row) => new RegExp(row.trim().replace(/\s+/, ".*"))));
    if (sample.notes?.[link]) expect(await notesOn(page)).toEqual(sample.notes[link]);
  }
  await showsClass(page, site, sample);
  await press(page, "Statistics");
  expect(contentsOf(await exportFile(page))).toEqual(contentsOf(sample.exported));
}

/** In an empty profile. */
export async function importsWhole(page, site, sample) {
  const { exported } = sample;
  const count = contentsOf(exported).rounds.length;
  await open(page, site);
  await press(page, "Statistics");
  const file = { name: "old.json", mimeType: "text/plain", buffer: Buffer.from(exported) };
  await page.locator("input[type=file]").setInputFiles(file);
  // No handle tells when an import is over, and Export waits for that.
  await expect(page.getByText(new RegExp(`^Imported (rounds: )?${count}\\b`))).toBeVisible();
  expect(contentsOf(await exportFile(page))).toEqual(contentsOf(exported));
  await showsClass(page, site, sample);
}
