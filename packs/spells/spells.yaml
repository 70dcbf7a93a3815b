entries:
  light:
    name: Light
    type: spell
    img: systems/lampbearer/icons/ball-glow.svg
    text: A heatless glow goes with you for six turns and one more for each of your levels. It illuminates to 40 ft, is dim to 50 ft, and has four places of each kind.
    aim: self
    lamp: gear:light-spell
  continual-light:
    name: Continual light
    type: spell
    img: systems/lampbearer/icons/sun.svg
    text: You fix a glow in one place. It illuminates everyone within 50 ft for ever, and keeps its spell slot until you end it.
    aim: area
    level: 2
    segments: 2
    lamp: gear:continual-light
  darkness:
    name: Darkness
    type: spell
    img: systems/lampbearer/icons/eclipse.svg
    text: You put a blot of 15 ft radius on the ground for six turns and one more for each of your levels. No lamp shines in it and dark sight fails there, yours too.
    aim: area
    lamp: gear:darkness
  magic-missile:
    name: Magic missile
    type: spell
    img: systems/lampbearer/icons/ice-bolt.svg
    text: A dart of force strikes one creature that you can see within 150 ft for 1d6+1 damage. It never misses.
    aim: seenTarget
  sleep:
    name: Sleep
    type: spell
    img: systems/lampbearer/icons/night-sleep.svg
    text: Living creatures of 4 Hit Dice or fewer within 20 ft of a point up to 120 ft away fall asleep for 4d4 turns, the weakest first, until 2d8 Hit Dice of them are down.
    aim: area
  charm-person:
    name: Charm person
    type: spell
    img: systems/lampbearer/icons/charm.svg
    text: One person whom you can see within 120 ft saves against spells or takes you for an old friend. They save again each week, and whenever you wrong them.
    aim: seenTarget
  shield:
    name: Shield
    type: spell
    img: systems/lampbearer/icons/magic-shield.svg
    text: For two turns your AC is at least 15, or 17 against missiles, before the light is counted.
    aim: self
  detect-magic:
    name: Detect magic
    type: spell
    img: systems/lampbearer/icons/third-eye.svg
    text: For two turns, enchanted things within 60 ft shimmer to your eye. The shimmer shows nothing else.
    aim: self
  hold-portal:
    name: Hold portal
    type: spell
    img: systems/lampbearer/icons/locked-door.svg
    text: A door, gate or lid that you touch stays shut for 2d6 turns.
    aim: touch
  read-languages:
    name: Read languages
    type: spell
    img: systems/lampbearer/icons/scroll-unfurled.svg
    text: For two turns you can read any script or cipher, if you have the light to see it by.
    aim: self
    segments: 10
  floating-disc:
    name: Floating disc
    type: spell
    img: systems/lampbearer/icons/flying-target.svg
    text: For six turns an unseen tray follows you at waist height, bearing up to ten slots. A lamp rides on it steadily.
    aim: self
  cure-light-wounds:
    name: Cure light wounds
    type: spell
    img: systems/lampbearer/icons/healing.svg
    text: Your touch restores 1d6+1 hit points, or ends paralysis.
    aim: touch
    segments: 5
  ward-against-evil:
    name: Ward against evil
    type: spell
    img: systems/lampbearer/icons/magic-swirl.svg
    text: For twelve turns your AC and saves are 1 better against the malicious, and summoned things cannot touch you unless you strike first.
    aim: self
    segments: 4
  remove-fear:
    name: Remove fear
    type: spell
    img: systems/lampbearer/icons/brain.svg
    text: Someone whom you touch stops being horrified, and passes every morale and loyalty check for two turns.
    aim: touch
    segments: 4
  purify-food:
    name: Purify food and water
    type: spell
    img: systems/lampbearer/icons/water-drop.svg
    text: A dozen meals or skins within 10 ft become wholesome. It also clears a flask of rancid oil.
    aim: area
    segments: 10
