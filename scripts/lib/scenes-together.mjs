// The scenes of a friend far away and of a class. scenes.mjs says how a scene is written.

import { classReplies, raceReply } from "./replies.mjs";

const CHALLENGE = "?c=065zfzvp06baaavcq3gg";
/** It ends a round of Bulls and Cows, and hides 6852 back. */
const REPLY = "?mode=reply&r=05sscyc51jx6hcvjjpkv9jtam9kpbgazhq4dfmbxe9r3yp9f29ca960rha20mfj5pyz83m323kq78cbqb2j22";
const CLASS = "?mode=class&seed=room-12&rounds=2";
const LESSON = "?mode=teachers&lesson=halving&seed=123456";
const HAND_IN = ["70\ny99\n", "click .actions > :first-child", "await [name=name]:focus", "Al\n", "await .qr svg"];

/** @type {[name: string, link: string, ...steps: string[]][]} */
export const TOGETHER = [
  ["reply-result", CHALLENGE, "50\n35\n", "await .verdict > *"],
  ["reply-sheet", CHALLENGE, "50\n35\n", "click .actions > :first-child", "fill #sheet [name=secret] with 61"],
  ["reply-opened", REPLY, "await .attempt"],
  ["reply-invited", `?name=Ann&${CHALLENGE.slice(1)}`, "await .company"],
  ["reply-first", `${REPLY}#play`, "await .company", "6852\n", "await .result .standing", "await .verdict > *"],
  ["race-opened", raceReply("codes"), "click .report-page summary"],
  ["race-codes", `${raceReply("codes")}#play`, "await .race", "1234\n5678\n1290\n68"],
  ["race-numbers", `${raceReply("numbers")}#play`, "await .race", "50\n75\n"],
  ["race-pegs", `${raceReply("pegs")}&look=pegs#play`, "await .race", "1122\n3344\n62"],
  ["race-over", `${raceReply("codes")}#play`, "await .race", "1234\n6852\n", "await .verdict > *"],
  ["race-numbers-over", `${raceReply("numbers")}#play`, "await .race", "50\n61\n", "await .verdict > *"],
  ["class-between-rounds", CLASS, "70\n", "await .result"],
  ["class-leaving", CLASS, "50\n", "click .class-bar button", "await .asking"],
  ["presenter-class", `${LESSON}&stage=1`, "await .qr svg"],
  [
    "presenter-results",
    `${LESSON}&sample&stage=2`,
    "click .pupil:nth-child(3) button",
    "click .pupil:nth-child(4) button",
  ],
  ["presenter-computer", `${LESSON}&stage=3`, "click .answers .low", "await .chips li", "await .square .asked"],
  ["presenter-lock", "?mode=teachers&lesson=deduction&seed=123456", "await .table"],
  ["teachers", "?mode=teachers"],
  ["worksheet-locks", "?mode=worksheet&level=7", "await .key"],
  ["worksheet-halving", "?mode=worksheet&sheet=halving"],
  ["class-poster", "", "press [data-sheet=class]", "await .qr svg"],
  ["class-round", CLASS, "70\ny50\n", "await .chips li"],
  ["class-hand-in", CLASS, ...HAND_IN],
  [
    "class-results",
    "?mode=results&seed=room-12",
    `fill [name=replies] with ${classReplies(5).join(" ")}`,
    "click .pupil button",
  ],
  [
    "class-named",
    "?mode=results&seed=room-12",
    `fill [name=replies] with ${classReplies(28).join(" ")}`,
    "click .pupil input",
    "click .class-head button",
    "fill [name=title] with 7B",
    "await h2:has-text('7B')",
  ],
  [
    "class-shared",
    CLASS,
    ...HAND_IN,
    "click .sending button:last-child",
    "await #entry",
    "70\ny99\n",
    ...HAND_IN.slice(1, 3),
    "Bo\n",
    "click .whose > :last-child",
  ],
  ["class-next", CLASS, ...HAND_IN, "click .sending button:last-child", "await #entry"],
];
