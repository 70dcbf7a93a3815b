folder: Armour
entries:
  leather-armor:
    name: Leather armour
    type: armor
    img: systems/lampbearer/icons/leather-armor.svg
    text: Boiled hide that neither shines nor jingles.
    price: 20
    bonus: 2
  chain-mail:
    name: Chain mail
    type: armor
    img: systems/lampbearer/icons/chain-mail.svg
    text: A knee-length coat of rings over padding.
    price: 40
    slots: 2
    bonus: 4
  plate-mail:
    name: Plate mail
    type: armor
    img: systems/lampbearer/icons/breastplate.svg
    text: Everything in the dark knows just where you are.
    price: 60
    slots: 3
    bonus: 6
  shield:
    name: Shield
    type: armor
    img: systems/lampbearer/icons/round-shield.svg
    text: It takes the hand that might have held a torch.
    price: 10
    hands: 1
    bonus: 1
    shield: true
