folder: Lamps of character
entries:
  miners-friend: &lantern
    name: Miner's friend
    type: lamp
    img: systems/lampbearer/icons/mining-helmet.svg
    text: A thumb of flame in a cage of wire gauze, made to clip to a hat.
    quirk: Burns blue in bad air, a turn before anyone feels it.
    price: 25
    kind: lantern
    radii: { illuminated: 10, dim: 20 }
    places: { illuminated: 1, dim: 1 }
    brightness: 1.5
    color: "#ffd98a"
    duration: 28800
    openFlame: false
    refillable: true
    hasShutter: true
    wearable: true
  drowned-lantern:
    <<: *lantern
    name: Drowned lantern
    img: systems/lampbearer/icons/lantern.svg
    text: Green with verdigris and always half full of seawater.
    quirk: Burns under water, and drips a trail that anything can follow.
    price: 60
    radii: { illuminated: 20, dim: 35 }
    places: { illuminated: 2, dim: 2 }
    brightness: 2
    color: "#6fe0c8"
    duration: 14400
  wardens-star:
    <<: *lantern
    name: Warden's star
    img: systems/lampbearer/icons/star-prominences.svg
    text: Twelve panes of cut crystal in a brass frame, built to lead processions.
    quirk: Cannot be shuttered or hidden; even a sack glows with it inside.
    price: 200
    slots: 2
    radii: { illuminated: 35, dim: 50 }
    places: { illuminated: 4, dim: 3 }
    brightness: 4.5
    color: "#fff0c2"
    duration: 7200
    hasShutter: false
    wearable: false
  misers-lamp:
    <<: *lantern
    name: Miser's lamp
    img: systems/lampbearer/icons/magic-lamp.svg
    text: A pinched little spout on a belly that holds six flasks, enough for a day and a night.
    quirk: Lights its holder well and nobody else at all.
    price: 40
    radii: { illuminated: 15, dim: 15 }
    places: { illuminated: 1, dim: 0 }
    brightness: 1.2
    color: "#ffcc55"
    duration: 86400
    openFlame: true
    hasShutter: false
    wearable: false
  thieves-eye:
    <<: *lantern
    name: Thief's eye
    img: systems/lampbearer/icons/lantern-flame.svg
    text: A flat tin lamp with a red glass and a shutter lined with felt.
    quirk: By its light, fresh fingermarks show black.
    price: 50
    radii: { illuminated: 0, dim: 20 }
    places: { illuminated: 0, dim: 2 }
    brightness: 0.8
    color: "#ff4a3a"
    duration: 21600
  festival-moon:
    <<: *lantern
    name: Festival moon
    img: systems/lampbearer/icons/paper-lantern.svg
    text: A paper globe on a cane, painted with hares.
    quirk: Any blow, or any rain, is the end of it.
    price: 2
    radii: { illuminated: 10, dim: 30 }
    places: { illuminated: 1, dim: 6 }
    brightness: 1.8
    color: "#ffb3a0"
    duration: 10800
    hasShutter: false
    wearable: false
  glow-worm-jar:
    <<: *lantern
    name: Glow-worm jar
    img: systems/lampbearer/icons/mason-jar.svg
    text: Forty grubs and a damp sponge. They eat lumes, or oil at a pinch.
    quirk: The grubs go dark for a round whenever someone shouts.
    price: 15
    radii: { illuminated: 0, dim: 15 }
    places: { illuminated: 0, dim: 3 }
    brightness: 0.5
    color: "#a8f06a"
    duration: 43200
  saints-knuckle:
    <<: *lantern
    name: Saint's knuckle
    img: systems/lampbearer/icons/holy-grail.svg
    text: A finger bone in a silver cup, shining without fuel.
    quirk: Goes out until dawn if its holder tells a lie.
    price: 300
    radii: { illuminated: 10, dim: 25 }
    places: { illuminated: 2, dim: 1 }
    brightness: 2.5
    color: "#f4f1ff"
    duration: 0
    refillable: false
  gossips-skull:
    <<: *lantern
    name: Gossip's skull
    img: systems/lampbearer/icons/candle-skull.svg
    text: The wick is where the tongue used to be.
    quirk: As it burns it mutters whatever was last said in the room.
    price: 80
    radii: { illuminated: 15, dim: 25 }
    places: { illuminated: 2, dim: 3 }
    brightness: 2.2
    color: "#d2a8ff"
    duration: 14400
    openFlame: true
    hasShutter: false
  sergeants-cresset: &torch
    name: Sergeant's cresset
    type: lamp
    img: systems/lampbearer/icons/fire-bowl.svg
    text: An iron basket of burning rope on a pole, enough for a file of soldiers.
    quirk: Under a low roof its smoke sets everyone coughing within a turn.
    price: 12
    slots: 2
    hands: 2
    kind: torch
    radii: { illuminated: 25, dim: 40 }
    places: { illuminated: 5, dim: 4 }
    brightness: 3.5
    color: "#ff8a30"
    duration: 3600
    damage: 1d6
    refillable: true
  signal-brand:
    <<: *torch
    name: Signal brand
    img: systems/lampbearer/icons/firework-rocket.svg
    text: A tube of salts that burns white for one turn.
    quirk: Hisses so loudly that nobody near it can listen, and burns on under water.
    price: 20
    slots: 1
    hands: 1
    radii: { heart: 5, illuminated: 50, dim: 70 }
    places: { illuminated: 8, dim: 8 }
    brightness: 6
    color: "#ffffff"
    duration: 600
    damage: 1d4
    refillable: false
  widows-taper:
    name: Widow's taper
    type: lamp
    img: systems/lampbearer/icons/candlebright.svg
    text: Black wax, long enough to last out a wake.
    quirk: Its flame leans towards the nearest of the dead.
    price: 30
    kind: candle
    radii: { illuminated: 5, dim: 15 }
    places: { illuminated: 1, dim: 1 }
    brightness: 1.1
    color: "#9fc0ff"
    duration: 28800
    wearable: true
