import { readFileSync } from "node:fs";
import { expect, test } from "./support.js";

test("a win from before the third star needed good guesses is graded again, and its step stays done", async ({
  player,
  page,
}) => {
  const old = {
    id: "a",
    began: "2026-12-23",
    ended: "1798020000000",
    mode: "bulls",
    length: "3",
    secret: "508",
    moves: "123,456,789,570,508",
    skill: "91",
    perfect: "5",
    exact: "1",
  };
  await player.open();
  await player.press("Statistics");
  await player.importFile(JSON.stringify({ format: "hunch-history", version: 1, rounds: [old] }));
  await player.sees("Imported");
  const exported = async () => {
    const download = page.waitForEvent("download");
    await player.press("Export");
    return JSON.parse(readFileSync(await (await download).path(), "utf8")).rounds;
  };
  await expect.poll(exported).toEqual([{ ...old, good: "0" }]);
  await player.open("?mode=learn");
  await expect(page.locator("[data-done]")).toContainText(["Your first code"]);
});
