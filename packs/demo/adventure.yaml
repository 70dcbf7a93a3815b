name: The Wickwardens' Undercroft
caption: An evening's delve for a first-level party.
text: The street lamps of Tallowgate will not stay lit, and the reason is under the guildhall. Ten keyed rooms with a map, a ready party of seven, and everything that lives there.

size: [42, 29]
view: [12, 15]

party:
  torchbearer:
    at: [8, 13]
    seat: player1
    employer: fighter
    gear:
      burning-torch: { from: torch, carried: held, lit: true }
  fighter: { at: [9, 13], seat: player1 }
  thief: { at: [9, 14], seat: player1 }
  magic-user:
    at: [6, 14]
    seat: player2
    gear:
      lantern: { carried: held, lit: true }
  cleric: { at: [7, 14], seat: player2 }
  ranger: { at: [5, 13], seat: player2 }
  porter: { at: [4, 14], seat: player2, employer: magic-user }

introduction: |
  Every street lamp in Tallowgate was first lit from one flame, which the Guild of Wickwardens kept under its hall. The guild died out. Nobody minded until this winter, when the lamps began to fail, a street each night. The aldermen offer **500 gp** to whoever brings the First Flame up again.

  **What happened.** The last warden, Master Orrin, grew afraid that the flame would be used up. He took it from the Great Lamp, shut it in his own lantern and sat down to guard it, and has not noticed that he died. He is now [the Snuffer](monsters:snuffer), in [the warden's study](room:study).

  **How it can end.** The party may kill him, rob him, or persuade him that a flame is not made less by lighting another. Anything lit from his lantern carries the First Flame. If it reaches [the Great Lamp](room:rotunda) still burning, every lamp in the town flares at once and the undercroft's dead lie down.

  ## Running it

  - Activate the scene, and give each player ownership of a character or two. Pip's torch and Oriel's lantern are already burning.
  - Open the Delve panel with the hourglass in the token controls, and press *Next turn* for each room searched, each lock picked and each long talk. A torch lasts six turns, and the delve takes about twenty.
  - When the [exploration die](tables:exploration-die) calls for an encounter, roll on [Underworld encounters](tables:encounters) and then on [Reactions](tables:reactions). Its hazard here is a gust from the old flues, which puts out candles, and torches on 1–2 on a d6.
  - Seven people share five illuminated places. Let the players argue about who gets them.
  - Most things here can be talked to, fed or walked round. A first-level party that fights them all will die.

rooms:
  hall:
    name: Hall of Sconces
    note: [4, 11]
    shapes:
      - rect: [3, 10, 10, 8]
      - rect: [1, 13, 2, 2]
      - rect: [13, 13, 5, 2]
      - rect: [7, 8, 2, 2]
      - rect: [7, 18, 2, 2]
    pillars: [[6, 12], [10, 12], [6, 16], [10, 16]]
    doors:
      - { line: [7, 9, 9, 9] }
      - { line: [7, 19, 9, 19] }
      - { line: [15, 13, 15, 15] }
    props:
      - [stairs, 2, 14]
      - [mosaic, 8, 14, 0, 1.1]
      - [sconce, 5, 10]
      - [sconce, 11, 10]
      - [sconce, 5, 18, 180]
      - [sconce, 11, 18, 180]
      - [sconce, 13, 11.5, 90]
      - [sconce, 13, 16.5, 90]
      - [bones, 11.9, 17, 40]
    scatter:
      - [rubble, 3.8, 17.2, 0.8, 7]
      - [rubble, 12.3, 10.7, 0.6, 4]
      - [moss, 3.6, 12, 1.2, 6]
    text: |
      > The stair ends in a pillared hall. Iron sconces line the walls, and a brass cap has been hammered down over every one. There are doors to the north, east and south.

      Words run round the mosaic sun in the floor: *A flame is not made less by lighting another.* It is the guild's oath, and the best argument against [the Snuffer](room:study).

      Quarrelling and a smell of roast rat come from the south, and firelight shows under that door if the party hides its own. The bones in the corner are an earlier hireling's, with 4 [lumes](gear:lumes) in one boot.
  chandlery:
    name: The Chandlery
    note: [4, 7]
    shapes:
      - rect: [3, 2, 9, 6]
      - rect: [12, 4, 5, 1]
    doors:
      - { line: [12, 4, 12, 5], kind: secret }
      - { line: [17, 4, 17, 5], kind: secret }
    props:
      - [wax, 6.9, 4, 0, 1.5]
      - [vat, 4.4, 3.4]
      - [vat, 6.8, 3.2, 70]
      - [table, 10, 2.8]
      - [candles, 9.6, 2.8]
      - [candles, 10.5, 2.7, 100]
      - [crate, 11.3, 7.3, 8]
      - [crate, 10.3, 7.4, -5, 0.85]
      - [barrel, 11.4, 6.2]
      - [web, 3, 8, -90]
    scatter:
      - [wax, 6, 5.4, 2, 3]
    monsters:
      - { who: tallow-ooze, at: [6, 4] }
      - { who: giant-rat, at: [10, 6] }
      - { who: giant-rat, at: [9, 3] }
    text: |
      > Two copper vats stand in a floor slick with old wax. Candles hang in bunches over a workbench, and something has been gnawing them.

      Two [giant rats](monsters:giant-rat) are at dinner. The spill by the vats is a [tallow ooze](monsters:tallow-ooze), which starts towards the warmest lamp after one round.

      A turn's search finds 10 [fine candles](gear:fine-candle), 2 [flasks of oil](gear:oil-flask) and a silver wick-trimmer worth 40 gp. An open flame leans towards the east wall, where a **secret door** leads to [the crypt](room:crypt).
  refectory:
    name: The Refectory
    note: [4, 21]
    shapes:
      - rect: [3, 20, 10, 6]
    props:
      - [hearth, 7.5, 23.5]
      - [table, 10.8, 20.9, 4]
      - [bedroll, 4, 23, 80]
      - [bedroll, 4.3, 24.9, 60]
      - [bedroll, 9.8, 25.2, 100]
      - [barrel, 12.3, 25.3]
      - [barrel, 11.4, 25.4, 50, 0.9]
      - [crate, 5.6, 20.7, 12]
      - [bones, 6, 25.2, 200, 0.7]
    scatter:
      - [rubble, 13, 23.2, 1.2, 14]
    lamps:
      - { what: campfire, at: [7, 23] }
    monsters:
      - { who: goblin, at: [6, 22] }
      - { who: goblin, at: [9, 23] }
      - { who: goblin, at: [5, 24] }
      - { who: goblin, at: [10, 22] }
      - { who: goblin-firebrand, at: [8, 24] }
    text: |
      > The guild's benches are burning in the middle of its dining hall. Small figures squat round the fire, and a ragged hole gapes in the east wall.

      Four [goblins](monsters:goblin) and Scorch, a [goblin firebrand](monsters:goblin-firebrand), camp here. Their campfire lights everybody, so a fight in this room starts with a die a side.

      They came for the oil and cannot get past "the old man who pinches out fires". For a flask Scorch tells one true thing: *the key is with the dead*, or *the moths go for the brightest lamp*, or *keep to the wall in the black room*. For three flasks she comes along.

      They have 60 sp, 12 [lumes](gear:lumes) and 6 [torches](gear:torch).
  rotunda:
    name: The Great Lamp
    note: [19.5, 11.8]
    shapes:
      - circle: [22, 14, 4.6]
      - rect: [21, 7, 2, 3]
      - rect: [26, 13, 4, 2]
    doors:
      - { line: [21, 8, 23, 8] }
      - { line: [28, 13, 28, 15], kind: locked }
    props:
      - [great-lamp, 22, 14]
      - [candles, 24.9, 11.2]
      - [candles, 18.9, 16.6, 60]
    scatter:
      - [rubble, 22.3, 18, 1.3, 16]
      - [moss, 22.3, 17.6, 1.5, 8]
    monsters:
      - { who: wick-moth, at: [23, 11] }
      - { who: wick-moth, at: [24, 15] }
    text: |
      > A domed chamber, black with ancient soot. At its centre stands a brass lamp as big as a fountain, quite cold. The south wall has fallen in, and a green glimmer comes through the gap.

      Two [wick moths](monsters:wick-moth) cling to the dome and come down on the brightest lamp. One that is set down on the floor keeps them busy until it goes out.

      The lamp is full of oil, and the party can draw off six flasks. Only the First Flame will light its wick; when it does, put a [bonfire](gear:bonfire) here.

      The east door is **locked**. The key is in [the crypt](room:crypt). Picking the lock takes a turn and a tinker roll, and forcing it brings an encounter.
  crypt:
    name: Crypt of the Wardens
    note: [18, 6]
    shapes:
      - rect: [17, 2, 11, 5]
    props:
      - [tomb, 18.8, 3.2]
      - [tomb, 20.8, 3.2]
      - [tomb, 22.8, 3.2]
      - [tomb, 26, 4.5, 90, 1.15]
      - [bones, 24, 6.1, 120]
      - [candles, 19.8, 2.5]
      - [web, 28, 2, 90]
      - [web, 17, 2]
    lamps:
      - { what: darkness, at: [26, 4], duration: 0 }
    monsters:
      - { who: skeleton, at: [19, 5] }
      - { who: skeleton, at: [21, 4] }
      - { who: ghoul, at: [27, 2] }
    text: |
      > Stone wardens lie on their tombs with stone lanterns on their chests. The east end of the room is simply missing: your light goes up to it and stops.

      Two [skeletons](monsters:skeleton) dust the tombs. They ignore anyone who carries a light, and attack anyone who does not.

      The east end lies in **magical darkness**, which comes from a black candle on the founder's tomb. Groping for it takes a round, and pinching it out ends the darkness. A [ghoul](monsters:ghoul) has made its bed there, as blind as anyone else, and offers to fetch things in return for "the small one with the torch".

      The founder wears the **key** to the nave and a chain of office worth 150 gp. A **secret door** in the west wall leads to [the chandlery](room:chandlery).
  grotto:
    name: The Glowing Grotto
    note: [18.5, 22]
    shapes:
      - cave: 17,21 20,20 24,19.8 27.5,21 28,24.5 25.5,27 21,27 17.5,26 16.3,23.5
      - cave: 12,22 15,22.3 18,21.8 18,24.6 15,24.2 12,24.5
      - cave: 20.8,17 23.8,17 23.4,19.3 24,21.5 20.6,21.5 21.2,19.3
    pillars: [[20.2, 23]]
    props:
      - [pool, 24, 24.4, -12, 1.1]
    scatter:
      - [moss, 19, 25, 1.8, 12]
      - [moss, 25.8, 21.6, 1.5, 10]
      - [fungus, 18.8, 25.2, 1.2, 13]
      - [fungus, 25.9, 21.6, 1.1, 11]
      - [fungus, 21.4, 20.9, 0.6, 4]
      - [fungus, 21.3, 26.1, 0.6, 4]
    glows:
      - { at: [19, 25], dim: 17, color: "#3fe0b0" }
      - { at: [25.8, 21.7], dim: 17, color: "#45c8e8" }
      - { at: [21.8, 20.8], dim: 12, color: "#3fe0b0" }
    monsters:
      - { who: pale-crawler, at: [24, 24], hidden: true }
    text: |
      > Blue-green toadstools crowd the banks of a still pool, shining softly. For once you could put out your lamps and still see one another.

      The fungus gives **dim light** to everyone near it and costs nothing, so this is the place to rest. A picked cap serves as a [poor candle](gear:poor-candle) that needs no lighting.

      Coins glint in the pool: 85 gp and a [Drowned lantern](gear:drowned-lantern). A [pale crawler](monsters:pale-crawler) lies beside them and takes the first person to wade in. A day's rations thrown to the far bank buys a turn.
  roost:
    name: The Roost
    note: [36.5, 24.5]
    shapes:
      - cave: 30.5,22.5 33,21 37,21.2 39,23.5 38,26.3 34,27 31,26
      - cave: 26.5,22.6 29,23.2 32,22.6 32,25.4 29,25 26.5,25.4
      - cave: 31.4,18 33.8,18 33.8,20 35,22.5 32,22.8 31.9,20.3
    pillars: [[35.3, 23]]
    props:
      - [bones, 33, 25.4, 15]
      - [bones, 37.2, 22.8, 250, 0.8]
      - [bedroll, 36.3, 25.7, 70]
    scatter:
      - [rubble, 32.7, 19, 1.1, 14]
      - [rubble, 34, 24, 3, 16]
      - [fungus, 29.2, 24.6, 0.4, 2]
    monsters:
      - { who: cave-mantle, at: [33, 23], hidden: true }
    text: |
      > The roof rises out of sight, hung with leathery folds. A bedroll lies in the far corner beside a burnt-out torch, and somebody under it is breathing.

      One of the folds is a [cave mantle](monsters:cave-mantle). It has no eyes and hunts by sound, so dousing the lamps is no help, but a thrown stone is.

      Under the bedroll is Maud, a [tomb robber](monsters:tomb-robber), who has lain still for two days. For a light and a way out she gives up her 30 gp and what she knows: the crack to the north comes out in [the nave](room:nave), behind the locked door, and there is a pit in the middle of the dark.
  nave:
    name: The Unlit Nave
    note: [31, 10]
    shapes:
      - rect: [30, 9, 7, 10]
      - rect: [33, 7, 1, 2]
    doors:
      - { line: [33, 8, 34, 8] }
    void: [30, 11, 7, 2]
    props:
      - [runner, 33.5, 15.5]
      - [void, 33.5, 12]
      - [pew, 31.5, 15.6]
      - [pew, 35.5, 15.6, -4]
      - [pew, 31.5, 17, 7]
      - [pew, 35.5, 17]
      - [candles, 32.2, 9.5]
      - [candles, 34.8, 9.5, 140]
      - [web, 37, 19, 180]
    monsters:
      - { who: shade, at: [35, 10], hidden: true }
    text: |
      > Pews face north along a rotted carpet. Part of the way up, from wall to wall, stands a blackness like the face of a cliff.

      Here Master Orrin has put out the very possibility of light. The band is **void**: no lamp, spell or dark sight works in it, though lamps go on burning. It hides a pit 10 ft deep (1d6 damage), which fills the three middle spaces of its width. Anyone who keeps a hand on a side wall, or probes ahead, crosses safely.

      His lost shadow, a [shade](monsters:shade), waits on the far side for whoever comes through first. It will not follow anyone into [the vestry](room:vestry), whose **secret door** in the east wall is warm to the touch.
  vestry:
    name: The Vestry
    note: [39.5, 16.3]
    shapes:
      - rect: [38, 13, 3, 4]
      - rect: [37, 14, 1, 1]
    doors:
      - { line: [37, 14, 37, 15], kind: secret }
    props:
      - [mosaic, 39.5, 14.5, 0, 0.55]
      - [chest, 40.4, 16.2, 90]
      - [barrel, 38.6, 16.4]
    lamps:
      - { what: continual-light, at: [39, 14] }
    text: |
      > Daylight, or something very like it, fills a small dry room. It comes from a bead of glass that hangs in the air.

      The bead is a **continual light** and cannot be moved. Nothing in the undercroft will come in here. With the door wedged open it lights a stripe of the nave.

      The chest holds 200 gp, 20 [lumes](gear:lumes), one lamp from the table of [Lamps of character](tables:lamps), and Orrin's daybook. Its last page reads: *Lit forty lamps from it today. Is it smaller? I think that it is smaller.*
  study:
    name: The Warden's Study
    note: [31.8, 6.2]
    shapes:
      - rect: [31, 2, 9, 5]
    props:
      - [runner, 35.5, 4.5, 90, 0.9]
      - [table, 38.9, 4.5, 90]
      - [candles, 38.9, 4]
      - [chest, 39.2, 2.6]
      - [web, 31, 2]
    scatter:
      - [candles, 33.5, 2.7, 0.6, 3]
      - [candles, 36.5, 6.4, 0.5, 3]
    monsters:
      - { who: snuffer, at: [37, 4] }
      - { who: skeleton, at: [35, 2] }
      - { who: skeleton, at: [35, 6] }
    text: |
      > Hundreds of candles stand about the room, none of them ever lit. A dry old man sits hunched round a lantern. "Shut the door," he says. "You are letting it out."

      [The Snuffer](monsters:snuffer) asks the party, politely, to put out their lights. Two [skeletons](monsters:skeleton) stand by. In a fight he has a lamp, so both sides roll for initiative; he puts out the party's lamps one by one and then shutters his own.

      He yields to anyone who quotes the guild's oath and proves it, by lighting one candle from another where he can see. Then he hands over the lantern and falls to dust. If the lantern breaks, the **First Flame** lives in the burning oil until the end of the next round.

      His chest holds 300 gp and the [Warden's star](gear:wardens-star). The way back to [the Great Lamp](room:rotunda) is through the void, where nobody can tell whether the flame is still alight.
