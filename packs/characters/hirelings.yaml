folder: Hirelings
entries:
  torchbearer:
    name: Pip
    type: hireling
    img: systems/lampbearer/tokens/primitive-torch.svg
    text: A lamplighter's apprentice, out of work since the street lamps failed. Brave for exactly as long as the torch lasts.
    className: Torchbearer
    level: 0
    hp: 3
    loyalty: 8
    morale: 6
    wage: 5 sp a day
    gear:
      torch: { quantity: 4 }
      tinderbox:
      club:
  porter:
    name: Hob
    type: hireling
    img: systems/lampbearer/tokens/backpack.svg
    text: He will carry anything anywhere, provided that he can see his feet.
    className: Porter
    level: 0
    hp: 5
    loyalty: 7
    morale: 6
    wage: 5 sp a day
    abilities: { strength: 15, constitution: 13 }
    gear:
      club: { carried: held }
      torch: { quantity: 2 }
      oil-flask: { quantity: 2 }
      iron-spikes:
      crowbar:
      rations:
