entries:
  encounters:
    name: Underworld encounters
    img: systems/lampbearer/icons/evil-eyes.svg
    text: Who comes, and what gives them away a turn beforehand.
    formula: 1d12
    results:
      - { roll: 1, link: "monsters:giant-rat", text: "2d4 of them, after the candles. Sign: gnawed stubs." }
      - {
          roll: 2,
          link: "monsters:goblin",
          text: "1d6 of them, arguing over a map. Sign: a smell of singed hair.",
        }
      - {
          roll: 3,
          link: "monsters:goblin-firebrand",
          text: "One, with 1d4 goblins keeping well back. Sign: scorch marks, still warm.",
        }
      - {
          roll: 4,
          link: "monsters:wick-moth",
          text: "1d4 of them, making for the brightest lamp. Sign: grey dust on the air.",
        }
      - {
          roll: 5,
          link: "monsters:skeleton",
          text: "1d4 of them, on their rounds. Sign: slow, even clicking.",
        }
      - {
          roll: 6,
          link: "monsters:tomb-robber",
          text: "1d4 of them, sharing one torch. Sign: a glow round a far corner.",
        }
      - {
          roll: 7,
          link: "monsters:smuggler",
          text: "1d2 of them, with lumes to sell. Sign: a fresh chalk mark.",
        }
      - {
          roll: 8,
          link: "monsters:tallow-ooze",
          text: "One, across the whole passage. Sign: a greasy track.",
        }
      - { roll: 9, link: "monsters:cave-mantle", text: "One, overhead. Sign: a ring of small, clean bones." }
      - {
          roll: 10,
          link: "monsters:ghoul",
          text: "One, content to follow until the light fails. Sign: a polite cough.",
        }
      - {
          roll: 11,
          link: "monsters:pale-crawler",
          text: "One, between pools. Sign: wet handprints, far too large.",
        }
      - {
          roll: 12,
          link: "monsters:shade",
          text: "One, among the party's own shadows. Sign: every flame shrinks.",
        }
  lamps:
    name: Lamps of character
    img: systems/lampbearer/icons/old-lantern.svg
    text: For a treasure, a shop or a new adventurer who wants a light of their own.
    formula: 1d12
    results:
      - { roll: 1, link: "gear:miners-friend" }
      - { roll: 2, link: "gear:drowned-lantern" }
      - { roll: 3, link: "gear:wardens-star" }
      - { roll: 4, link: "gear:misers-lamp" }
      - { roll: 5, link: "gear:thieves-eye" }
      - { roll: 6, link: "gear:festival-moon" }
      - { roll: 7, link: "gear:glow-worm-jar" }
      - { roll: 8, link: "gear:saints-knuckle" }
      - { roll: 9, link: "gear:gossips-skull" }
      - { roll: 10, link: "gear:sergeants-cresset" }
      - { roll: 11, link: "gear:signal-brand" }
      - { roll: 12, link: "gear:widows-taper" }
