folder: Equipment
entries:
  rope:
    name: Rope, 50 ft
    type: gear
    img: systems/lampbearer/icons/rope-coil.svg
    text: Hemp. It holds three people, and keeps a line of them together in the dark.
    price: 1
  grappling-hook:
    name: Grappling hook
    type: gear
    img: systems/lampbearer/icons/grapple.svg
    text: Three prongs and a ring for a rope.
    price: 5
  iron-spikes:
    name: Iron spikes
    type: gear
    img: systems/lampbearer/icons/nails.svg
    text: They wedge a door or anchor a rope.
    price: 0.1
    quantity: 12
    perBundle: 12
  hammer:
    name: Hammer
    type: gear
    img: systems/lampbearer/icons/flat-hammer.svg
    text: For spikes, and for sounding walls.
    price: 2
  crowbar:
    name: Crowbar
    type: gear
    img: systems/lampbearer/icons/crowbar.svg
    text: Opens most things, loudly.
    price: 5
  pole:
    name: Pole, 10 ft
    type: gear
    img: systems/lampbearer/icons/wood-stick.svg
    text: Finds the pit before you do.
    price: 1
    slots: 2
    hands: 2
  rations:
    name: Rations
    type: gear
    img: systems/lampbearer/icons/sliced-bread.svg
    text: Hard bread and harder cheese, a day's worth each.
    price: 1
    quantity: 3
    perBundle: 3
  waterskin:
    name: Waterskin
    type: gear
    img: systems/lampbearer/icons/water-flask.svg
    text: A day's water, or one fire put out.
    price: 1
  sack:
    name: Sack
    type: gear
    img: systems/lampbearer/icons/swap-bag.svg
    text: Empty on the way down.
    price: 0.5
    slots: 0
  chalk:
    name: Chalk
    type: gear
    img: systems/lampbearer/icons/pencil.svg
    text: Marks that you can find again by candlelight.
    price: 0.1
    slots: 0
  hand-mirror:
    name: Hand mirror
    type: gear
    img: systems/lampbearer/icons/mirror-mirror.svg
    text: Polished steel. It looks round corners and sends a gleam down a shaft.
    price: 5
  thieves-tools:
    name: Thieves' tools
    type: gear
    img: systems/lampbearer/icons/lockpicks.svg
    text: Picks, shims and a stub of wax. Fine work needs light.
    price: 25
  holy-symbol:
    name: Holy symbol
    type: gear
    img: systems/lampbearer/icons/ankh.svg
    text: Worn where the dead can see it.
    price: 25
    slots: 0
    hands: 0
  holy-water:
    name: Holy water
    type: gear
    img: systems/lampbearer/icons/holy-water.svg
    text: Thrown, it does the undead 1d8 damage.
    price: 25
  spell-book:
    name: Spell book
    type: gear
    img: systems/lampbearer/icons/spell-book.svg
    text: It cannot be read in the dark, so keep a candle back for the morning.
    price: 50
  mapping-kit:
    name: Mapping kit
    type: gear
    img: systems/lampbearer/icons/treasure-map.svg
    text: Parchment, ink and a board to lean on. Mapping needs at least dim light.
    price: 5
  dark-glasses:
    name: Dark glasses
    type: gear
    img: systems/lampbearer/icons/steampunk-goggles.svg
    text: Smoked glass in a leather mask. Worn, they shade the eyes from sun and glare.
    price: 15
    slots: 0
    hands: 0
    use: shades
  wide-hat:
    name: Wide hat
    type: gear
    img: systems/lampbearer/icons/sombrero.svg
    text: Worn, its brim shades the eyes from sun and glare.
    price: 1
    slots: 0
    hands: 0
    use: shades
