import { type Pattern, rle } from "./pattern.js";

export const REFLECTORS: Pattern[] = [
  {
    name: "Snark",
    kind: "reflector",
    about: "Turns a glider through a right angle, and is ready again 43 generations later.",
    discoverer: "Mike Playle",
    year: 2013,
    rle: rle(
      "6b2o3b2o$6b2o2bob3o$10bo4bo$6b4ob2o2bo$6bo2bobobob2o$9bobobobo$10b2obobo$14bo2$2o$bo7b2o$bobo5b2o$2b2o7$12b2o$3b2o7bo$2bobo8b3o$4bo10bo!",
    ),
  },
  {
    name: "Boojum reflector",
    kind: "reflector",
    about: "Still lifes that send a glider back the way it came.",
    discoverer: "Dave Greene",
    year: 2001,
    rle: rle(
      "4bobo6b2o$5b2o6b2o$5bo7$40bo$39bobo$39bobo$20b2o16b2ob2o$20b2o$38b2ob2o$2b2o34b2obo$bobo39bo$bo40b2o$2o2$34b2o$34b2o4b2o$11b2o27bobo$10bobo29bo$10bo31b2o$9b2o23b2o$34b2o3$29bo$28bobo$29bo!",
    ),
  },
  {
    name: "Rectifier",
    kind: "reflector",
    about: "Sends a glider back, with fewer parts than the boojum.",
    discoverer: "Adam P. Goucher",
    year: 2009,
    rle: rle(
      "2bo$obo$b2o2$14bo$13bobo$13bobo$14bo12$23b2o$23b2o2$5b2o$4bobo$4bo$3b2o$34b2o$33bo2bo2b2o$33bobo4bo$14b2o18bo5bob2o$13bobo21b2obobo$13bo23bo2bo2bo$12b2o20bo4bo2b2o$34b5o2$36b2obo$36bob2o!",
    ),
  },
  {
    name: "p8 bouncer",
    kind: "reflector",
    about: "A boat, a block and a spark turn a glider through a right angle.",
    discoverer: "Noam Elkies",
    year: 1998,
    rle: rle(
      "10bo$9bo$9b3o2$13b2o$9b2o2b2o$8bobo$9bo$5bo$4bobo4b2o$3bo3bo3bo$2bo3bo5b3o$bo3bo8bo$o3bo$bobo$2bo!",
    ),
  },
  {
    name: "p4 bumper",
    kind: "reflector",
    about: "A loaf, a fishhook and a spark turn a glider through a right angle.",
    rle: rle(
      "12bo$12bobo$12b2o2$4b2o4b2o$3bo2bo2bo2bo$10bobo$11bo$2bo2bo$2bob2o9b2o$3bob3o7bo$3o3bobo7b3o$o7bo9bo$8b2o!",
    ),
  },
];
