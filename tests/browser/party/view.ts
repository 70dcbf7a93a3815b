import type { Seat } from "../harness";

/** All of ours that this user can read, hover over or hear. */
export const viewOf = (seat: Seat) =>
  seat.run(() => ({
    pages: [...document.querySelectorAll(".chat-message, #combat .combatant, .lampbearer")].map((part) =>
      [
        part.textContent,
        ...[...part.querySelectorAll("*")].map((each) => each.dataset.tooltipText ?? each.ariaLabel),
      ]
        .join(" ")
        .replace(/\s+/g, " "),
    ),
    dice: game.messages.filter(({ visible }) => visible).map(({ rolls }) => rolls.map(({ total }) => total)),
    notifications: ui.notifications.history.map(({ text }) => text),
    light: game.scenes.current.tokens.filter((token) => !token.hidden).map(game.system.api.lightOf),
  }));
