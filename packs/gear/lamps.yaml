folder: Lamps
entries:
  torch:
    name: Torch
    type: lamp
    img: systems/lampbearer/icons/torch.svg
    text: A stave with a head of pitch and rag. It lights six people for an hour, takes a hand, and burns whatever you hit with it.
    price: 0.2
    kind: torch
    radii: { illuminated: 15, dim: 30 }
    places: { illuminated: 3, dim: 3 }
    brightness: 3
    duration: 3600
    damage: 1d2
  lantern:
    name: Lantern
    type: lamp
    img: systems/lampbearer/icons/old-lantern.svg
    text: It reaches farther than a torch but serves fewer, and a flask keeps it going for four hours. Hang it from your belt to free a hand, and hope that nobody hits it.
    price: 10
    kind: lantern
    radii: { illuminated: 30, dim: 40 }
    places: { illuminated: 2, dim: 2 }
    brightness: 2
    color: "#ffc46b"
    duration: 14400
    openFlame: false
    refillable: true
    hasShutter: true
    wearable: true
  candle: &candle
    name: Candle
    type: lamp
    img: systems/lampbearer/icons/candle-light.svg
    text: Half an hour of dim light for one. It can be stuck to a helmet, and it always goes out when dropped.
    price: 0.02
    perBundle: 5
    kind: candle
    radii: { illuminated: 0, dim: 15 }
    places: { illuminated: 0, dim: 1 }
    brightness: 1
    color: "#ffb866"
    duration: 1800
    wearable: true
  fine-candle:
    <<: *candle
    name: Candle, fine
    img: systems/lampbearer/icons/candle-holder.svg
    text: Beeswax with a plaited wick. An hour of dim light for one.
    price: 0.1
    duration: 3600
  poor-candle:
    <<: *candle
    name: Candle, poor
    text: Grey tallow that spits and stinks. Half an hour of dim light, close about you.
    price: 0.01
    radii: { illuminated: 0, dim: 10 }
  fine-rush-candle:
    <<: *candle
    name: Rush candle, fine
    img: systems/lampbearer/icons/candle-flame.svg
    text: A long rush, peeled with care and dipped in clean fat. An hour of dim light for one.
    price: 0.05
    duration: 3600
  rush-candle:
    <<: *candle
    name: Rush candle
    img: systems/lampbearer/icons/candle-flame.svg
    text: The cottager's light. Half an hour of it, close about you.
    price: 0.01
    radii: { illuminated: 0, dim: 10 }
  poor-rush-candle:
    <<: *candle
    name: Rush candle, poor
    img: systems/lampbearer/icons/candle-flame.svg
    text: A reed wiped round the frying pan. It lasts one turn.
    price: 0
    radii: { illuminated: 0, dim: 10 }
    duration: 600
