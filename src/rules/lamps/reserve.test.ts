import { expect, test } from "vitest";
import { HOUR } from "../units";
import { reserveSeconds } from "./fuel";

const nothing = { spares: [], flasks: 0, lumes: 0, hasRefillableLamp: false };

test.each([
  ["nothing", {}, 0],
  [
    "five torches and half of one",
    {
      spares: [
        { seconds: HOUR, quantity: 5 },
        { seconds: HOUR / 2, quantity: 1 },
      ],
    },
    5.5,
  ],
  ["oil and lumes with a lantern", { flasks: 2, lumes: 3, hasRefillableLamp: true }, 11],
  ["oil and lumes with no lantern", { flasks: 2, lumes: 3 }, 0],
  ["a light with no duration", { spares: [{ seconds: Infinity, quantity: 1 }] }, 0],
])("hours of light in %s", (_name, supplies, hours) => {
  expect(reserveSeconds({ ...nothing, ...supplies })).toBe(hours * HOUR);
});
