folder: Fuel and fire-making
entries:
  oil-flask:
    name: Flask of oil
    type: gear
    img: systems/lampbearer/icons/round-bottom-flask.svg
    text: Fills a lantern for four hours.
    price: 2
    use: oil
  lumes:
    name: Lumes
    type: gear
    img: systems/lampbearer/icons/two-coins.svg
    text: Waxy, faintly warm tokens that will fuel any refillable lamp, an hour each. Below ground they pass for silver pieces, so every purchase is paid for in light.
    price: 0.1
    perBundle: 10
    use: lumes
  tinderbox:
    name: Tinderbox
    type: gear
    img: systems/lampbearer/icons/flint-spark.svg
    text: Flint, steel and charred cloth. It never fails when there is time; in a fight it takes an action and works 2 times in 6.
    price: 3
    use: tinderbox
  firebomb:
    name: Firebomb
    type: gear
    img: systems/lampbearer/icons/molotov.svg
    text: Light it from an open flame and throw it up to 50 ft. Up to three neighbours save against wands in turn until one succeeds; those who failed take 1d6 now and 1d6 as the next round ends.
    price: 5
    use: firebomb
