folder: Weapons
entries:
  dagger:
    name: Dagger
    type: weapon
    img: systems/lampbearer/icons/plain-dagger.svg
    text: Small enough to hide and balanced enough to throw.
    price: 3
    damage: 1d4
    length: 1
    range: { short: 10, medium: 20, long: 30 }
  short-sword:
    name: Short sword
    type: weapon
    img: systems/lampbearer/icons/gladius.svg
    text: The right length for a crawlway.
    price: 7
    damage: 1d6
    length: 2
  sword:
    name: Sword
    type: weapon
    img: systems/lampbearer/icons/broadsword.svg
    text: It leaves one hand for a shield or a torch, and you must choose which.
    price: 10
    damage: 1d8
  two-handed-sword:
    name: Two-handed sword
    type: weapon
    img: systems/lampbearer/icons/two-handed-sword.svg
    text: Someone else will have to carry the light.
    price: 15
    damage: 1d10
    slots: 2
    hands: 2
    length: 5
  hand-axe:
    name: Hand axe
    type: weapon
    img: systems/lampbearer/icons/hatchet.svg
    text: Splits kindling, doors and shields, and can be thrown.
    price: 4
    damage: 1d6
    length: 2
    range: { short: 10, medium: 20, long: 30 }
  battle-axe:
    name: Battle axe
    type: weapon
    img: systems/lampbearer/icons/battle-axe.svg
    text: It needs both hands and room to swing.
    price: 7
    damage: 1d8
    hands: 2
    length: 4
  mace:
    name: Mace
    type: weapon
    img: systems/lampbearer/icons/flanged-mace.svg
    text: No edge to keep sharp in the damp.
    price: 5
    damage: 1d6
    length: 2
  club:
    name: Club
    type: weapon
    img: systems/lampbearer/icons/wood-club.svg
    text: A table leg will do.
    price: 0.1
    damage: 1d4
    length: 2
  staff:
    name: Staff
    type: weapon
    img: systems/lampbearer/icons/bo.svg
    text: Good for finding the floor when you cannot see it.
    price: 1
    damage: 1d4
    hands: 2
    length: 6
  spear:
    name: Spear
    type: weapon
    img: systems/lampbearer/icons/barbed-spear.svg
    text: Keeps trouble at the edge of the light.
    price: 3
    damage: 1d6
    length: 6
    range: { short: 20, medium: 40, long: 60 }
  short-bow:
    name: Short bow
    type: weapon
    img: systems/lampbearer/icons/pocket-bow.svg
    text: It shoots much farther than any lamp shines.
    price: 25
    damage: 1d6
    hands: 2
    melee: false
    range: { short: 50, medium: 100, long: 150 }
    ammunition: Arrows
  long-bow:
    name: Long bow
    type: weapon
    img: systems/lampbearer/icons/bow-arrow.svg
    text: Made for open country, and awkward under a low roof.
    price: 40
    damage: 1d6
    slots: 2
    hands: 2
    melee: false
    range: { short: 70, medium: 140, long: 210 }
    ammunition: Arrows
  crossbow:
    name: Crossbow
    type: weapon
    img: systems/lampbearer/icons/crossbow.svg
    text: It can wait, spanned, for something to step into the light.
    price: 30
    damage: 1d6
    hands: 2
    melee: false
    range: { short: 80, medium: 160, long: 240 }
    ammunition: Bolts
  sling:
    name: Sling
    type: weapon
    img: systems/lampbearer/icons/sling.svg
    text: A missile weapon for someone with a torch in the other hand.
    price: 2
    damage: 1d4
    melee: false
    range: { short: 40, medium: 80, long: 160 }
    ammunition: Sling stones
  arrows: &ammunition
    name: Arrows
    type: gear
    img: systems/lampbearer/icons/quiver.svg
    text: Twenty fill a quiver.
    price: 0.25
    quantity: 20
    perBundle: 20
    use: ammunition
  bolts:
    <<: *ammunition
    name: Bolts
    img: systems/lampbearer/icons/arrow-cluster.svg
    text: Twenty fill a case.
    price: 0.3
  sling-stones:
    <<: *ammunition
    name: Sling stones
    img: systems/lampbearer/icons/stone-pile.svg
    text: Twenty fill a pouch.
    price: 0
