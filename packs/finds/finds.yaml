entries:
  climbing-harness:
    name: Climbing harness
    type: gear
    img: systems/lampbearer/icons/belt-armor.svg
    text: Straps and buckles, well greased. While you are tied to a rope, a fall does you half damage.
    price: 10
  rope-clips:
    name: Rope clips
    type: gear
    img: systems/lampbearer/icons/carabiner.svg
    text: Sprung iron links. Each fixes a rope to a spike or a harness with one hand, even in the dark.
    price: 1
    perBundle: 10
  fuel-brick:
    name: Fuel brick
    type: gear
    img: systems/lampbearer/icons/brick-pile.svg
    text: Peat and resin, pressed hard. It makes a [small fire](gear:small-fire) that lasts one hour.
    price: 2
  mercy-rope:
    name: Mercy rope
    type: gear
    img: systems/lampbearer/icons/rope-coil.svg
    text: Fifty feet of something that stretches. It takes the damage of falls in your place, 50 points in all, and then hangs slack and useless.
    price: 50
  climbers-pick:
    name: Climber's pick
    type: weapon
    img: systems/lampbearer/icons/war-pick.svg
    text: With it you climb unhindered, and can fight while you do.
    price: 12
    damage: 1d6
    length: 2
  clockwork-bow:
    name: Clockwork bow
    type: weapon
    img: systems/lampbearer/icons/crossbow.svg
    text: It fires with one hand and holds ten shots, each as loud as a dropped tray. It needs a new wire every fifty shots, and bursts on a natural 1.
    price: 120
    damage: 1d6
    melee: false
    range: { short: 20, medium: 20, long: 20 }
  caged-finch:
    name: Caged finch
    type: gear
    img: systems/lampbearer/icons/bird-cage.svg
    text: It sings in good air and drops off its perch in bad, well before you would.
    price: 5
  memory-key:
    name: Key of recollection
    type: gear
    img: systems/lampbearer/icons/skeleton-key.svg
    text: Press it to your temple and turn. You take 1d6 damage and live through any one of your memories again, in every detail.
    price: 200
    slots: 0
  obedient-rope:
    name: Obedient rope
    type: gear
    img: systems/lampbearer/icons/knot.svg
    text: Fifty feet of grey cord. Any knot in it falls open when you say the word woven into its end.
    price: 80
  engineers-diary:
    name: Engineer's diary
    type: gear
    img: systems/lampbearer/icons/notebook.svg
    text: It gives the way to a great engine that can govern minds. The last entries are very cheerful.
    price: 10
  thrifty-wick:
    name: Thrifty wick
    type: gear
    img: systems/lampbearer/icons/yarn.svg
    text: Threaded into a lantern, it makes the next flask last twice as long.
    price: 40
    slots: 0
  bottled-dawn:
    name: Bottled dawn
    type: gear
    img: systems/lampbearer/icons/sunrise.svg
    text: Uncorked, it lets out one round of true sunlight, 60 ft all round.
    price: 150
  smoked-lenses:
    name: Smoked lenses
    type: gear
    img: systems/lampbearer/icons/steampunk-goggles.svg
    text: Worn, they shade the eyes from sun and glare.
    price: 15
    slots: 0
    hands: 0
    use: shades
  glow-chalk:
    name: Glow chalk
    type: gear
    img: systems/lampbearer/icons/pencil.svg
    text: "Its marks shine for a day: enough to follow in the dark, and not enough to see by."
    price: 5
    perBundle: 10
  storm-matches:
    name: Storm matches
    type: gear
    img: systems/lampbearer/icons/matchbox.svg
    text: Each lights a lamp at the first try, in any wind or any fight.
    price: 1
    perBundle: 20
  owl-drops:
    name: Owl drops
    type: gear
    img: systems/lampbearer/icons/eyedropper.svg
    text: One dose. For three turns you are dark-seeing, and any lamp within 10 ft dazes you.
    price: 60
    slots: 0
  tin-reflector:
    name: Tin reflector
    type: gear
    img: systems/lampbearer/icons/mirror-mirror.svg
    text: Held behind a lamp in your other hand, it makes one more illuminated place.
    price: 8
  pocket-night:
    name: Pocket of night
    type: gear
    img: systems/lampbearer/icons/swap-bag.svg
    text: A black velvet bag. A burning lamp shut in it shows no light, uses no fuel, and is still burning when you take it out.
    price: 90
  tethered-moth:
    name: Moth on a thread
    type: gear
    img: systems/lampbearer/icons/butterfly.svg
    text: It strains towards the nearest flame that is not yours, through as much as 100 ft of rock.
    price: 12
    slots: 0
  borrowed-shadow:
    name: Folded shadow
    type: gear
    img: systems/lampbearer/icons/shadow-follower.svg
    text: Somebody else's. Shaken out, it walks 60 ft the way you point, as though its owner were carrying a lamp.
    price: 75
    slots: 0
  scapegoat-doll:
    name: Scapegoat doll
    type: gear
    img: systems/lampbearer/icons/voodoo-doll.svg
    text: While you carry it, your wounds appear on the doll and not on you. If it ever breaks, you get them all back at once.
    price: 500
  gilding-dart:
    name: Gilding dart
    type: gear
    img: systems/lampbearer/icons/dart.svg
    text: There is only the one. Whatever flesh it pierces turns to metal.
    price: 300
    slots: 0
  wedding-ring:
    name: Wedding ring
    type: gear
    img: systems/lampbearer/icons/ring.svg
    text: Put it on and you feel what the dead one's spouse feels, and they feel you.
    price: 50
    slots: 0
  paint-bladder:
    name: Paint sprayer
    type: gear
    img: systems/lampbearer/icons/spray.svg
    text: A bladder and nozzle full of yellow paint. It marks walls, and anything invisible.
    price: 6
  demon-pacts:
    name: Signed pacts
    type: gear
    img: systems/lampbearer/icons/scroll-unfurled.svg
    text: Each has a blank for a name. Write yours, and your experience is multiplied by a d20 and you gain a splendid title.
    price: 0
    slots: 0
  list-of-names:
    name: List of names
    type: gear
    img: systems/lampbearer/icons/scroll-quill.svg
    text: Most have been crossed out. The last but one is yours, and the last is your worst enemy's.
    price: 0
    slots: 0
  hungry-grapnel:
    name: Hungry grapnel
    type: gear
    img: systems/lampbearer/icons/grapple.svg
    text: It takes hold of any ledge by itself, so long as it has been given a little blood that day.
    price: 150
  grave-summons:
    name: Summons of the dead
    type: gear
    img: systems/lampbearer/icons/wax-seal.svg
    text: A writ that calls someone you know before a court of the undead. The date is soon.
    price: 0
    slots: 0
  blank-warrant:
    name: Blank warrant
    type: gear
    img: systems/lampbearer/icons/wanted-reward.svg
    text: A manhunter's licence to seize one person, sealed but with no name filled in.
    price: 100
    slots: 0
  password-slip:
    name: Slip of passwords
    type: gear
    img: systems/lampbearer/icons/folded-paper.svg
    text: A place, an hour, a sign and a countersign.
    price: 0
    slots: 0
  rust-dagger:
    name: Rust dagger
    type: weapon
    img: systems/lampbearer/icons/bone-knife.svg
    text: It turns the blood of whoever it wounds to rust. If it touches other metal, both crumble.
    price: 200
    damage: 1d4
    length: 1
    magic: true
  spore-gems:
    name: Necklace gems
    type: gear
    img: systems/lampbearer/icons/gem-necklace.svg
    text: Strung on a necklace. Each clear stone has a living spore at its heart, which wakes if the stone is cracked.
    price: 25
    slots: 0
  rope-smokes:
    name: Rope smokes
    type: gear
    img: systems/lampbearer/icons/smoking-volcano.svg
    text: Light one, and its smoke rises in a twist firm enough to climb until it drifts apart.
    price: 30
    perBundle: 6
  caustic-book:
    name: Caustic treatise
    type: gear
    img: systems/lampbearer/icons/evil-book.svg
    text: An argument so bitter that whoever reads it through can spit acid.
    price: 250
  lode-crystal:
    name: Patient crystal
    type: gear
    img: systems/lampbearer/icons/crystal-growth.svg
    text: Left undisturbed for a while, it clouds on its northern side, however deep you are.
    price: 60
    slots: 0
  silver-knives:
    name: Silver knives
    type: gear
    img: systems/lampbearer/icons/kitchen-knives.svg
    text: A matched set in a velvet roll, of the finest work.
    price: 150
  ear-in-a-jar:
    name: Ear in a jar
    type: gear
    img: systems/lampbearer/icons/human-ear.svg
    text: It is alive. Leave it somewhere, and it will repeat what it heard when you come back.
    price: 100
  poppy-paste:
    name: Poppy paste
    type: gear
    img: systems/lampbearer/icons/poppy.svg
    text: A dose takes away pain, fear and all sense of hurry.
    price: 10
    slots: 0
  parley-spores:
    name: Parley spores
    type: gear
    img: systems/lampbearer/icons/mushroom-gills.svg
    text: Breathe in a pinch and you can talk with fungi for a time.
    price: 20
    slots: 0
  stubborn-spirit:
    name: Stubborn spirit
    type: gear
    img: systems/lampbearer/icons/brandy-bottle.svg
    text: While it is in you, your saves against magic are 2 better and you cannot let any argument drop.
    price: 30
  eavesdrop-pills:
    name: Eavesdropper's pills
    type: gear
    img: systems/lampbearer/icons/pill.svg
    text: Take one and you hear vast voices round a table, deciding what you will do next. If you let anyone see that you can, save against death.
    price: 40
    slots: 0
  bone-dice:
    name: Bone dice
    type: gear
    img: systems/lampbearer/icons/rolling-dices.svg
    text: An honest pair.
    price: 1
    slots: 0
  loaded-dice:
    name: Loaded dice
    type: gear
    img: systems/lampbearer/icons/dice-six-faces-six.svg
    text: They look just like an honest pair.
    price: 10
    slots: 0
  tiny-prisoner:
    name: Tiny prisoner
    type: gear
    img: systems/lampbearer/icons/imp.svg
    text: Someone a few inches tall, tied up with thread and extremely angry.
    price: 0
  shaving-kit:
    name: Shaving kit
    type: gear
    img: systems/lampbearer/icons/razor.svg
    text: Razor, strop, brush and soap.
    price: 4
  pole-mirror:
    name: Mirror on a pole
    type: gear
    img: systems/lampbearer/icons/mirror-mirror.svg
    text: Four feet long, for looking round corners and under ledges.
    price: 8
  bone-sword:
    name: Bone short sword
    type: weapon
    img: systems/lampbearer/icons/bone-knife.svg
    text: Ground from one long bone. There is no metal in it to rust, ring or shine.
    price: 10
    damage: 1d6
    length: 2
  hour-ring:
    name: Hour ring
    type: gear
    img: systems/lampbearer/icons/power-ring.svg
    text: It pricks your finger on the hour, so you always know how long a torch has left.
    price: 70
    slots: 0
  singing-chain:
    name: Singing chain
    type: gear
    img: systems/lampbearer/icons/crossed-chains.svg
    text: Fifty feet of chain, no heavier than rope. It sings when it bears a load, and higher as the load grows.
    price: 120
  glowing-lures:
    name: Line and glowing lures
    type: gear
    img: systems/lampbearer/icons/fishing-lure.svg
    text: For fishing in waters that have never seen the sun.
    price: 15
  undying-pipe:
    name: Undying pipe
    type: gear
    img: systems/lampbearer/icons/smoking-pipe.svg
    text: A spark lives in the bowl and never goes out. It is too small to see by and kindles only lamps and fuses, so it serves as a tinderbox.
    price: 100
    slots: 0
    use: tinderbox
  spider-ring:
    name: Spider ring
    type: gear
    img: systems/lampbearer/icons/hanging-spider.svg
    text: You can walk on walls. Save against spells when you start and each minute after, or stop to cough up spiders.
    price: 400
    slots: 0
  layered-cordial:
    name: Layered cordial
    type: gear
    img: systems/lampbearer/icons/potion-ball.svg
    text: The top layer gives you a true insight, and a curse with it. The bottom layer lifts the curse, and takes your last 2d6 hours of memory.
    price: 150
  cruel-shackles:
    name: Cruel shackles
    type: gear
    img: systems/lampbearer/icons/manacles.svg
    text: Made so that struggling hurts.
    price: 15
  light-cuffs:
    name: Light cuffs
    type: gear
    img: systems/lampbearer/icons/handcuffs.svg
    text: Thin, strong and quick to close.
    price: 5
    perBundle: 6
  dandys-harness:
    name: Dandy's harness
    type: gear
    img: systems/lampbearer/icons/belt-armor.svg
    text: Tooled leather with silver buckles. It halves the damage of a fall on a rope, if you are slim enough to get into it.
    price: 60
  mantle-incense:
    name: Mantle-bane incense
    type: gear
    img: systems/lampbearer/icons/incense.svg
    text: At one whiff of its smoke, every cave mantle nearby curls up tight.
    price: 20
  stone-trumpet:
    name: Stone trumpet
    type: gear
    img: systems/lampbearer/icons/hunting-horn.svg
    text: Set the bell against rock and you can hear through 200 ft of it.
    price: 180
  primeval-seed:
    name: Primeval seed
    type: gear
    img: systems/lampbearer/icons/egg-clutch.svg
    text: A sealed phial holding the beginnings of a creature older than the rock round you. It is slightly warm.
    price: 1000
  emperors-coin:
    name: The emperor's penny
    type: gear
    img: systems/lampbearer/icons/crown-coin.svg
    text: One small coin, the only one of its kind. The difficulty will be finding anyone with change.
    price: 10000
    slots: 0
