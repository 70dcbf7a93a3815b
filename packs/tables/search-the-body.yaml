entries:
  search-the-body:
    name: Search the body
    img: systems/lampbearer/icons/knapsack.svg
    text: What the fallen had on them. A result's description is for the GM alone. On 17 to 46 there are as many lumes as the roll.
    formula: 1d100
    results:
      - { roll: [1, 3], link: "finds:climbing-harness" }
      - { roll: [4, 5], link: "finds:rope-clips", quantity: 2d4 }
      - { roll: [6, 7], link: "finds:fuel-brick" }
      - { roll: [8, 9], link: "finds:mercy-rope" }
      - { roll: [10, 11], link: "finds:climbers-pick" }
      - { roll: [12, 13], link: "finds:clockwork-bow" }
      - { roll: [14, 16], link: "tables:lamps" }
      - { roll: [17, 46], link: "gear:lumes", quantity: "@roll" }
      - { roll: 47, link: "finds:caged-finch" }
      - { roll: 48, link: "finds:memory-key" }
      - { roll: 49, link: "finds:obedient-rope" }
      - roll: 50
        link: finds:engineers-diary
        text: The engine is real and running. The nearer the reader comes to it, the more surely it governs them.
      - { roll: 51, link: "finds:thrifty-wick" }
      - { roll: 52, link: "finds:bottled-dawn" }
      - { roll: 53, link: "finds:smoked-lenses" }
      - { roll: 54, link: "finds:glow-chalk", quantity: 1d4 }
      - { roll: 55, link: "finds:storm-matches", quantity: 2d6 }
      - { roll: 56, link: "finds:owl-drops" }
      - { roll: 57, link: "finds:tin-reflector" }
      - { roll: 58, link: "finds:pocket-night" }
      - { roll: 59, link: "finds:tethered-moth" }
      - { roll: 60, link: "finds:borrowed-shadow" }
      - { roll: 61, link: "finds:scapegoat-doll" }
      - { roll: 62, link: "finds:gilding-dart" }
      - roll: 63
        link: finds:wedding-ring
        text: The spouse knows at once that the ring has changed hands, and roughly where it is.
      - { roll: 64, link: "finds:paint-bladder" }
      - roll: 65
        link: finds:demon-pacts
        quantity: 1d6
        text: Each pact has its own demon. They come to collect one after another, in the order of signing.
      - { roll: 66, link: "finds:list-of-names" }
      - { roll: 67, link: "finds:hungry-grapnel" }
      - roll: 68
        link: finds:grave-summons
        text: Choose a non-player character whom the party would miss. The court's bailiffs expect the bearer to serve it.
      - roll: 69
        link: finds:blank-warrant
        text: The manhunters' guild checks every warrant afterwards, and punishes those who misuse one.
      - roll: 70
        link: finds:password-slip
        text: They admit the bearer to a meeting of the dead one's enemies.
      - { roll: 71, link: "finds:rust-dagger" }
      - { roll: 72, link: "finds:spore-gems", quantity: 2d6 }
      - { roll: 73, link: "finds:rope-smokes", quantity: 1d6 }
      - { roll: 74, link: "finds:caustic-book" }
      - { roll: 75, link: "finds:lode-crystal" }
      - { roll: 76, link: "finds:silver-knives" }
      - { roll: 77, link: "finds:ear-in-a-jar" }
      - { roll: 78, link: "finds:poppy-paste", quantity: 1d4 }
      - { roll: 79, link: "finds:parley-spores", quantity: 1d4 }
      - { roll: 80, link: "finds:stubborn-spirit" }
      - { roll: 81, link: "finds:eavesdrop-pills" }
      - { roll: 82, link: "finds:bone-dice" }
      - { roll: 83, link: "finds:loaded-dice" }
      - { roll: 84, link: "finds:tiny-prisoner" }
      - { roll: 85, link: "finds:shaving-kit" }
      - { roll: 86, link: "finds:pole-mirror" }
      - { roll: 87, link: "finds:bone-sword" }
      - { roll: 88, link: "finds:hour-ring" }
      - { roll: 89, link: "finds:singing-chain" }
      - { roll: 90, link: "finds:glowing-lures" }
      - { roll: 91, link: "finds:undying-pipe" }
      - { roll: 92, link: "finds:spider-ring" }
      - { roll: 93, link: "finds:layered-cordial" }
      - { roll: 94, link: "finds:cruel-shackles" }
      - { roll: 95, link: "finds:light-cuffs", quantity: 1d6 }
      - { roll: 96, link: "finds:dandys-harness" }
      - { roll: 97, link: "finds:mantle-incense" }
      - { roll: 98, link: "finds:stone-trumpet" }
      - { roll: 99, link: "finds:primeval-seed" }
      - { roll: 100, link: "finds:emperors-coin" }
