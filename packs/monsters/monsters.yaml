entries:
  goblin: &goblin
    name: Goblin
    type: monster
    img: systems/lampbearer/tokens/goblin-head.svg
    text: Goblins see well enough without fire and keep one only for cooking. They know what a torch is for, and go for whoever holds it.
    hitDice: 1-1
    hp: 3
    armorClass: { natural: 13 }
    movement: 60
    xp: 5
    weakness: sunShy
    gear:
      short-sword: { carried: held }
      sling:
      sling-stones: { quantity: 10 }
  goblin-firebrand:
    <<: *goblin
    name: Goblin firebrand
    img: systems/lampbearer/tokens/goblin.svg
    text: No eyebrows, and proud of it. It lights a candle only when it means to throw. If it fails a save against fire, every bomb that it carries goes off.
    hitDice: "2"
    hp: 8
    attackBonus: 1
    morale: 9
    xp: 25
    gear:
      dagger: { carried: held }
      firebomb: { quantity: 3 }
      poor-candle: { quantity: 2 }
      tinderbox:
  giant-rat:
    name: Giant rat
    type: monster
    img: systems/lampbearer/tokens/rat.svg
    text: It wants your candles more than it wants you. A pack will break off a fight to chase one that is thrown.
    hitDice: 1/2
    hp: 2
    armorClass: { natural: 12 }
    morale: 5
    xp: 5
    attacks:
      bite: { name: Bite, img: systems/lampbearer/icons/fangs.svg, damage: 1d3 }
  wick-moth:
    name: Wick moth
    type: monster
    img: systems/lampbearer/tokens/butterfly.svg
    text: Grey, silent and as broad as a shield. It flies at the brightest lamp in sight. On a hit it may beat at the flame in place of doing harm, and the lamp goes out on 1–2 on a d6.
    hitDice: "1"
    hp: 4
    armorClass: { natural: 12 }
    movement: 150
    morale: 10
    xp: 13
    attacks:
      wings: { name: Wings, img: systems/lampbearer/icons/fairy-wings.svg, damage: 1d2 }
  skeleton:
    name: Skeleton
    type: monster
    img: systems/lampbearer/tokens/skeleton.svg
    text: It goes on with whatever it was last told to do. It never checks morale, and cannot be charmed or put to sleep.
    hitDice: "1"
    hp: 4
    armorClass: { natural: 12 }
    movement: 60
    morale: 12
    xp: 10
    saves: &hardy { death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16 }
    gear:
      spear: { carried: held }
  ghoul:
    name: Ghoul
    type: monster
    img: systems/lampbearer/tokens/shambling-zombie.svg
    text: It paces just beyond the light, asking how much oil you have left. Anyone it claws saves against paralysis or cannot move for 2d4 turns.
    hitDice: "2"
    hp: 9
    armorClass: { natural: 13 }
    attackBonus: 1
    movement: 90
    morale: 9
    xp: 25
    saves: *hardy
    weakness: lightShy
    attacks:
      claws: { name: Claws, img: systems/lampbearer/icons/claw-slashes.svg, damage: 1d3, attacks: 2 }
      bite: { name: Bite, img: systems/lampbearer/icons/fangs.svg, damage: 1d3 }
  shade:
    name: Shade
    type: monster
    img: systems/lampbearer/tokens/shadow-follower.svg
    text: The shadow of someone who died with no light to cast it. Its touch takes 1 Strength for eight turns. While its exposure is dark, only magic harms it.
    hitDice: 2+2
    hp: 11
    armorClass: { natural: 12 }
    attackBonus: 2
    movement: 90
    morale: 12
    xp: 35
    saves: *hardy
    weakness: lightShy
    attacks:
      touch: { name: Cold touch, img: systems/lampbearer/icons/grasping-claws.svg, damage: 1d4 }
  pale-crawler:
    name: Pale crawler
    type: monster
    img: systems/lampbearer/tokens/axolotl.svg
    text: A white newt as long as a boat, with lidless eyes like plates. It lies in still water and takes whoever comes last. Bright light blinds it.
    hitDice: "3"
    hp: 14
    armorClass: { natural: 13 }
    attackBonus: 2
    movement: 90
    xp: 50
    saves: *hardy
    weakness: lightSensitive
    attacks:
      bite: { name: Bite, img: systems/lampbearer/icons/fangs.svg, damage: 1d8 }
  tallow-ooze:
    name: Tallow ooze
    type: monster
    img: systems/lampbearer/tokens/slime.svg
    text: A century of drippings that has learned to creep towards warmth. Fire does it double damage and sets it alight. What is left of it makes 2d6 poor candles.
    hitDice: "3"
    hp: 12
    armorClass: { natural: 10 }
    attackBonus: 2
    movement: 30
    morale: 12
    xp: 50
    saves: *hardy
    sight: eyeless
    attacks:
      smother: { name: Smother, img: systems/lampbearer/icons/dripping-goo.svg, damage: 1d6 }
  cave-mantle:
    name: Cave mantle
    type: monster
    img: systems/lampbearer/tokens/manta-ray.svg
    text: It hangs from the roof like a wet cloak and drops on the sound of footsteps. Whoever it hits is wrapped and blinded, and their lamp goes out, until they pass a Strength check.
    hitDice: "2"
    hp: 9
    armorClass: { natural: 13 }
    attackBonus: 1
    movement: 60
    xp: 25
    saves: *hardy
    sight: eyeless
    attacks:
      squeeze: { name: Squeeze, img: systems/lampbearer/icons/curled-tentacle.svg, damage: 1d4 }
  tomb-robber:
    name: Tomb robber
    type: monster
    img: systems/lampbearer/tokens/bandit.svg
    text: Much like the party, a week further on and down to the last torches. Would sooner trade for oil than fight for it.
    hitDice: "1"
    hp: 5
    xp: 10
    sight: ordinary
    gear:
      hand-axe: { carried: held }
      leather-armor: { carried: worn }
      burning-torch: { from: torch, carried: held, lit: true, tended: true }
      crowbar:
  smuggler:
    name: Smuggler
    type: monster
    img: systems/lampbearer/tokens/cowled.svg
    text: Knows the lower ways by the glow of the fungus, and shoots at other people's lanterns from outside their reach.
    hitDice: "2"
    hp: 8
    attackBonus: 1
    morale: 8
    xp: 20
    saves: *hardy
    sight: dimTrained
    gear:
      crossbow: { carried: held }
      bolts: { quantity: 12 }
      dagger:
      leather-armor: { carried: worn }
      lumes: { quantity: 8 }
  snuffer:
    name: The Snuffer
    type: monster
    img: systems/lampbearer/tokens/grim-reaper.svg
    text: A dead lamplighter who means to own the last light in the world. In place of attacking he can point at a lamp within 30 ft; its holder saves against spells or it goes out. When his is the only lamp left, he shutters it.
    hitDice: "4"
    hp: 18
    armorClass: { natural: 14 }
    attackBonus: 3
    movement: 90
    morale: 10
    xp: 125
    saves: { death: 10, wands: 11, paralysis: 12, breath: 13, spells: 14 }
    gear:
      lantern: { carried: held, lit: true, tended: true }
    attacks:
      snuffing-pole:
        { name: Snuffing pole, img: systems/lampbearer/icons/shepherds-crook.svg, damage: 1d8, length: 8 }
