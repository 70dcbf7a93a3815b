entries:
  exploration-die:
    name: Exploration die
    img: systems/lampbearer/icons/perspective-dice-six.svg
    text: Rolled in private each turn. Faces 5 and 6 act only when fuel goes by the die.
    formula: 1d6
    results:
      - { roll: 1, effect: encounter, name: Encounter, text: Something finds the party. }
      - {
          roll: 2,
          effect: sign,
          name: A sign,
          text: "Tracks, a smell or a far-off noise tell of the next encounter.",
        }
      - {
          roll: 3,
          effect: hazard,
          name: A hazard,
          text: "The place itself stirs: a draught, a rockfall, rising water.",
        }
      - { roll: 4, effect: rest, name: Rest and eat, text: The party needs a turn's halt and a bite of food. }
      - {
          roll: 5,
          effect: lanterns,
          name: Lanterns sink,
          text: "If fuel goes by the die, light spells end and each lantern drops a pip.",
        }
      - {
          roll: 6,
          effect: torches,
          name: Torches gutter,
          text: "If fuel goes by the die, torches and candles go out.",
        }
  reactions:
    name: Reactions
    img: systems/lampbearer/icons/conversation.svg
    text: How strangers take to the party. Add the speaker's Charisma modifier.
    formula: 2d6
    results:
      - { roll: 2, name: Attacks, text: They come on at once. }
      - { roll: [3, 5], name: Hostile, text: "They threaten, and fight if given a reason." }
      - { roll: [6, 8], name: Unsure, text: They keep to the edge of the light and wait. }
      - { roll: [9, 11], name: Indifferent, text: "They have business of their own, and may trade." }
      - { roll: 12, name: Friendly, text: They are glad of the company. }
  drift:
    name: Drift
    img: systems/lampbearer/icons/direction-signs.svg
    text: Under harsh darkness, where someone walking blind with no wall to follow really goes. Roll in secret every three turns and when they stop, less 1 for each turn short of three.
    formula: 1d12
    results:
      - { roll: [1, 3], name: Straight on }
      - { roll: [4, 5], name: 45° right }
      - { roll: [6, 7], name: 45° left }
      - { roll: 8, name: 60° right }
      - { roll: 9, name: 60° left }
      - { roll: 10, name: 90° right }
      - { roll: 11, name: 90° left }
      - { roll: 12, name: 135°, text: "Left or right, with even odds." }
