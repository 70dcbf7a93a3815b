folder: Fires and magical light
entries:
  small-fire: &fire
    name: Small fire
    type: lamp
    img: systems/lampbearer/icons/small-fire.svg
    text: Embers and a few sticks. It gives dim light to all who sit round it for six hours.
    slots: 0
    hands: 0
    kind: fire
    radii: &small { illuminated: 0, dim: 15 }
    places: { limited: false }
    brightness: 1
    color: "#ff7a2e"
    duration: 21600
  campfire:
    <<: *fire
    name: Campfire
    img: systems/lampbearer/icons/campfire.svg
    text: Light for the whole camp. Left alone for an hour, it sinks to a small fire.
    radii: &camp { illuminated: 40, dim: 55 }
    brightness: 5
    duration: 3600
    laterStages:
      - &smallFire { name: Small fire, duration: 21600, radii: *small }
  bonfire:
    <<: *fire
    name: Bonfire
    img: systems/lampbearer/icons/fire.svg
    text: A blaze two spaces across, bright at its heart. After four hours it falls apart into four campfires.
    radii: &bonfire { heart: 5, illuminated: 65, dim: 105 }
    size: 2
    brightness: 6
    duration: 14400
    laterStages:
      - &campfires { name: 4 campfires, duration: 3600, radii: *camp }
      - *smallFire
  huge-bonfire:
    <<: *fire
    name: Huge bonfire
    img: systems/lampbearer/icons/burning-forest.svg
    text: A beacon three spaces across. After three hours it is only a bonfire.
    radii: { heart: 15, illuminated: 95, dim: 155 }
    size: 3
    brightness: 7
    duration: 10800
    laterStages:
      - { name: Bonfire, duration: 14400, radii: *bonfire }
      - *campfires
      - *smallFire
  burning-oil:
    <<: *fire
    name: Burning oil
    img: systems/lampbearer/icons/fire-zone.svg
    text: What a firebomb or a broken lantern leaves. It lights everyone near it until the next round ends.
    kind: burningOil
    radii: { illuminated: 40, dim: 40 }
    brightness: 5
    duration: 120
  light-spell: &magic
    name: Light spell
    type: lamp
    img: systems/lampbearer/icons/ball-glow.svg
    text: The glow that [Light](spells:light) makes. It needs no hand and kindles nothing, and lasts six turns and one more for each of the caster's levels.
    slots: 0
    hands: 0
    kind: spell
    radii: { illuminated: 40, dim: 50 }
    places: { illuminated: 4, dim: 4 }
    brightness: 4
    color: "#cfe0ff"
    duration: 3600
    openFlame: false
  continual-light:
    <<: *magic
    name: Continual light
    img: systems/lampbearer/icons/sun.svg
    text: The glow that [Continual light](spells:continual-light) makes. It stays where it was cast and lights all comers.
    kind: continual
    radii: { illuminated: 50, dim: 50 }
    places: { limited: false }
    brightness: 5
    color: "#fff1c9"
    duration: 0
  darkness:
    <<: *magic
    name: Darkness
    img: systems/lampbearer/icons/eclipse.svg
    text: The blot that [Darkness](spells:darkness) makes. No lamp shines in it and dark sight fails there, the caster's too.
    kind: darkness
    radii: { illuminated: 15, dim: 15 }
    places: { limited: false }
    brightness: 0
    color: ""
