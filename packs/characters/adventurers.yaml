folder: Adventurers
entries:
  fighter:
    name: Brannoch
    type: character
    img: systems/lampbearer/tokens/barbute.svg
    text: Twelve years a gate guard. With sword and shield he has no hand for a light, so he pays Pip to hold one and never strays far from it.
    className: Fighter
    hp: 9
    attackBonus: 1
    movement: 90
    abilities: { strength: 16, intelligence: 9, wisdom: 10, dexterity: 11, constitution: 14, charisma: 12 }
    saves: &fighterSaves { death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16 }
    coins: { gp: 9, sp: 12 }
    gear:
      sword: { carried: held }
      shield: { carried: held }
      chain-mail: { carried: worn }
      dagger:
      torch: { quantity: 2 }
      tinderbox:
      firebomb:
      rations:
  cleric:
    name: Sister Ide
    type: character
    img: systems/lampbearer/tokens/nun-face.svg
    text: She kept the night office at a hospice, and has sat with too many people in the dark to be afraid of it.
    className: Cleric
    hp: 7
    movement: 90
    abilities: { strength: 13, intelligence: 10, wisdom: 16, dexterity: 9, constitution: 13, charisma: 13 }
    saves: { death: 11, wands: 12, paralysis: 14, breath: 16, spells: 15 }
    coins: { gp: 4, sp: 20 }
    gear:
      mace: { carried: held }
      chain-mail: { carried: worn }
      holy-symbol: { carried: worn }
      holy-water:
      torch: { quantity: 2 }
      fine-candle: { quantity: 5 }
      tinderbox:
      rations:
    spells:
      cure-light-wounds: { memorised: 1 }
      remove-fear:
  magic-user:
    name: Oriel
    type: character
    img: systems/lampbearer/tokens/wizard-face.svg
    text: A copyist who read what he was paid only to copy. He carries the lantern because he trusts nobody else to trim it.
    className: Magic-user
    hp: 4
    abilities: { strength: 9, intelligence: 17, wisdom: 12, dexterity: 12, constitution: 10, charisma: 11 }
    saves: { death: 13, wands: 14, paralysis: 13, breath: 16, spells: 15 }
    coins: { gp: 6, sp: 5 }
    gear:
      dagger: { carried: held }
      lantern: { carried: held }
      oil-flask: { quantity: 2 }
      lumes: { quantity: 6 }
      tinderbox:
      spell-book:
    spells:
      light: { memorised: 1 }
      sleep: { memorised: 1 }
      magic-missile:
      darkness:
  thief:
    name: Wren
    type: character
    img: systems/lampbearer/tokens/hood.svg
    text: She goes ahead with one candle, and works as well by it as others do at noon.
    className: Thief
    hp: 5
    sight: dimTrained
    abilities: { strength: 10, intelligence: 13, wisdom: 9, dexterity: 17, constitution: 11, charisma: 12 }
    saves: { death: 13, wands: 14, paralysis: 13, breath: 16, spells: 15 }
    skills: { listen: 2, stealth: 3, search: 2, tinker: 3, climb: 4 }
    coins: { gp: 2, sp: 31 }
    gear:
      short-sword: { carried: held }
      leather-armor: { carried: worn }
      dagger:
      thieves-tools:
      candle: { quantity: 5 }
      tinderbox:
      chalk:
  ranger:
    name: Tamsin
    type: character
    img: systems/lampbearer/tokens/woman-elf-face.svg
    text: A deer-warden used to dusk under trees. Her bow takes both hands, so she would rather the enemy carried the lamp.
    className: Ranger
    hp: 8
    attackBonus: 1
    sight: dimTrained
    abilities: { strength: 12, intelligence: 11, wisdom: 14, dexterity: 15, constitution: 13, charisma: 8 }
    saves: *fighterSaves
    skills: { listen: 3, stealth: 2, search: 2, tinker: 1, climb: 2 }
    ownSkills: [{ name: Track, pips: 3 }]
    coins: { gp: 3, sp: 8 }
    gear:
      short-bow: { carried: held }
      arrows:
      hand-axe:
      leather-armor: { carried: worn }
      rope:
      torch:
      rations:
