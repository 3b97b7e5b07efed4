// What people call the objects that they know, by apgcode.

const NAMES: Record<string, string | undefined> = {
  xs4_33: "block",
  xs4_252: "tub",
  xs5_253: "boat",
  xs6_696: "beehive",
  xs6_356: "ship",
  xs6_25a4: "barge",
  xs6_bd: "snake",
  xs6_39c: "aircraft carrier",
  xs7_2596: "loaf",
  xs7_25ac: "long boat",
  xs7_178c: "eater 1",
  xs8_6996: "pond",
  xs8_69ic: "mango",
  xp2_7: "blinker",
  xp2_7e: "toad",
  xp2_318c: "beacon",
  xp3_co9nas0san9oczgoldlo0oldlogz1047210127401: "pulsar",
  xp15_4r4z4r4: "pentadecathlon",
  xq4_153: "glider",
  xq4_6frc: "lightweight spaceship",
  xq4_27dee6: "middleweight spaceship",
  xq4_27deee6: "heavyweight spaceship",
};

/** @internal */
export const nameOf = (apgcode: string | null): string | null => NAMES[apgcode ?? ""] ?? null;
