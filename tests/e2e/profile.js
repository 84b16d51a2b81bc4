// What a player leaves in a browser, and how to see that it opens whole. It goes by the handles of
// docs/rules.md, so that it drives every release.

import { readFileSync } from "node:fs";
import { expect } from "./support.js";

/** Each is a link and what is entered there. An entry goes into the guess field, unless it names another. */
export const PLAY = {
  rounds: [
    { link: "?secret=35", secret: "35", moves: "50,25,35" },
    { link: "?secret=7408", secret: "7408", moves: "2468,7408" },
    { link: "?mode=duel&secret=80&guesses=2", secret: "80", moves: "14,15" },
    { link: "?mode=bulls&seed=room-12", secret: "5641", moves: "0123,5641" },
  ],
  items: {
    "?mode=puzzle&clues=682-1-0,614-0-1,206-0-2,738-0-0,780-0-1": ["052", "042"],
    "?mode=match&against=friend&length=3": ["secret=740", "secret=685", "685", "123"],
  },
  /** These outlast the browser, and no guess of theirs can win. */
  underWay: {
    "?host=adversary": ["50", "75"],
    "?mode=bulls": ["0011"],
    "?daily=2026-12-01": ["0123", "4567"],
    "?c=06hq9cp497vfmd36sssg": ["0011"],
    "?mode=match&against=friend": ["secret=7408", "secret=6852", "1234", "5678"],
    "?mode=class&game=bulls&seed=room-7&rounds=2": ["0011", "2233"],
    "?mode=puzzle&level=1": [],
  },
  /** These last as long as their tab. */
  inTab: { "?secret=60": ["50", "70"] },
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
    await page.locator(`input[name=${name}]`).fill(text);
    await page.locator(`input[name=${name}]`).press("Enter");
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
  const ungraded = rounds.map(({ skill: _skill, perfect: _perfect, exact: _exact, ...round }) => round);
  return { rounds: ungraded.sort((a, b) => a.ended - b.ended), items };
}

export const played = (rounds) => rounds.map(({ secret, moves }) => ({ secret, moves }));

/** Gives the rows that each link shows. */
async function leave(page, site, links) {
  const boards = {};
  for (const [link, entries] of Object.entries(links)) {
    await open(page, site + link);
    await enter(page, entries);
    const guesses = entries.filter((entry) => !entry.includes("="));
    await expect(rows(page)).toContainText(guesses.length > 0 ? guesses : [/\d/]);
    // A row may go on with a remark, which is no part of the save.
    boards[link] = (await rows(page).allTextContents()).map((row) => row.match(/\d+ (Too \w+|.*?cows?)/)[0]);
  }
  return boards;
}

/** Plays all of `play`, and gives what a later release must show again. */
export async function fillProfile(page, site, play = PLAY) {
  const finished = [...play.rounds.map(({ link, moves }) => [link, moves.split(",")]), ...Object.entries(play.items)];
  for (const [link, entries] of finished) {
    await open(page, site + link);
    await enter(page, entries);
    await expect(page.locator(".result")).toBeVisible();
  }
  const [boards, tabBoards] = [await leave(page, site, play.underWay), await leave(page, site, play.inTab)];
  await press(page, "Statistics");
  const exported = await exportFile(page);
  expect(played(contentsOf(exported).rounds)).toEqual(played(play.rounds));
  expect(contentsOf(exported).items).toHaveLength(Object.keys(play.items).length);
  return { boards, tabBoards, exported };
}

/** All that the browser stores for the page, as a file of tests/e2e/samples holds it. */
export async function storesOf(page) {
  const [{ localStorage, indexedDB }] = (await page.context().storageState({ indexedDB: true })).origins;
  return { localStorage, indexedDB, sessionStorage: await page.evaluate(() => ({ ...sessionStorage })) };
}

export async function opensWhole(page, site, boards, exported) {
  for (const [link, board] of Object.entries(boards)) {
    await open(page, site + link);
    await expect(rows(page), link).toHaveText(board.map((row) => new RegExp(row.trim().replace(/\s+/, ".*"))));
  }
  await press(page, "Statistics");
  expect(contentsOf(await exportFile(page))).toEqual(contentsOf(exported));
}

/** In an empty profile. */
export async function importsWhole(page, site, exported) {
  const count = contentsOf(exported).rounds.length;
  await open(page, site);
  await press(page, "Statistics");
  const file = { name: "old.json", mimeType: "text/plain", buffer: Buffer.from(exported) };
  await page.locator("input[type=file]").setInputFiles(file);
  // No handle tells when an import is over, and Export waits for that.
  await expect(page.getByText(new RegExp(`^Imported (rounds: )?${count}\\b`))).toBeVisible();
  await expect(page.locator(".rounds li")).toHaveCount(count);
  expect(contentsOf(await exportFile(page))).toEqual(contentsOf(exported));
}
