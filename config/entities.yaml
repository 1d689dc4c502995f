# The entity catalogue. Portcullis only reads it: to check and complete ids, and for glyphs and colours.
version: "1.0"

monsters:
  cellar_rat: { char: "r", color: [176, 148, 120] }
  smuggler: { char: "s", color: [224, 144, 80] }
  drowned_guard: { char: "g", color: [104, 184, 168] }
  giant_eel: { char: "e", color: [136, 192, 88] }
  bell_wraith: { char: "w", color: [192, 168, 240] }
  the_warden: { char: "W", color: [240, 88, 96] }

weapons:
  boathook: { char: "/", color: [200, 200, 208] }

armor:
  rusted_mail: { char: "[", color: [192, 120, 80] }

# Things to carry. A key opens every lock whose key_tag is its id.
spells:
  bronze_key: { char: "k", color: [232, 172, 72], spell_type: key }
  cellar_key: { char: "k", color: [96, 200, 232], spell_type: key }
  wardens_key: { char: "k", color: [240, 88, 96], spell_type: key }
  plum_brandy: { char: "!", color: [208, 112, 192] }
  lamp_oil: { char: "!", color: [248, 216, 128] }

map_features:
  wooden_door: { char: "+", color: [168, 108, 56], door_type: corridor }
  iron_door: { char: "+", color: [120, 140, 164], door_type: corridor }
  stone_door: { char: "+", color: [196, 188, 168], door_type: corridor }
  portcullis: { char: "+", color: [88, 160, 136], door_type: corridor }
  sea_chest: { char: "=", color: [216, 168, 88] }

map_traps:
  loose_flagstone: { char: "^", color: [216, 96, 72] }
  tripwire_bell: { char: "^", color: [240, 200, 88] }
  marsh_gas: { char: "^", color: [144, 208, 112] }
