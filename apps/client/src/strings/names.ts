// Generated names. Only a page that isn't in English loads these.
import { msg } from '@lit/localize';
import type { ANIMALS, BOT_NAMES, TRAITS } from '@sappers/protocol';
import { fill } from '../language/fill.ts';
import { translated } from '../language/translated.ts';

type Trait = (typeof TRAITS)[number];
type Animal = (typeof ANIMALS)[number];
type BotName = (typeof BOT_NAMES)[number];

export const traits: Record<Trait, (animal: string) => string> = {
  Bold: (animal) =>
    fill(
      msg('Bold {animal}', {
        desc: 'A guest’s name. Each trait must differ from the others, and agree with every animal.',
      }),
      { animal },
    ),
  Brave: (animal) => fill(msg('Brave {animal}', { desc: 'A guest’s name' }), { animal }),
  Brisk: (animal) => fill(msg('Brisk {animal}', { desc: 'A guest’s name' }), { animal }),
  Calm: (animal) => fill(msg('Calm {animal}', { desc: 'A guest’s name' }), { animal }),
  Canny: (animal) => fill(msg('Canny {animal}', { desc: 'A guest’s name' }), { animal }),
  Cheery: (animal) => fill(msg('Cheery {animal}', { desc: 'A guest’s name' }), { animal }),
  Clever: (animal) => fill(msg('Clever {animal}', { desc: 'A guest’s name' }), { animal }),
  Cosy: (animal) => fill(msg('Cosy {animal}', { desc: 'A guest’s name' }), { animal }),
  Daring: (animal) => fill(msg('Daring {animal}', { desc: 'A guest’s name' }), { animal }),
  Deft: (animal) => fill(msg('Deft {animal}', { desc: 'A guest’s name' }), { animal }),
  Eager: (animal) => fill(msg('Eager {animal}', { desc: 'A guest’s name' }), { animal }),
  Fair: (animal) => fill(msg('Fair {animal}', { desc: 'A guest’s name' }), { animal }),
  Gentle: (animal) => fill(msg('Gentle {animal}', { desc: 'A guest’s name' }), { animal }),
  Happy: (animal) => fill(msg('Happy {animal}', { desc: 'A guest’s name' }), { animal }),
  Hardy: (animal) => fill(msg('Hardy {animal}', { desc: 'A guest’s name' }), { animal }),
  Jolly: (animal) => fill(msg('Jolly {animal}', { desc: 'A guest’s name' }), { animal }),
  Keen: (animal) => fill(msg('Keen {animal}', { desc: 'A guest’s name' }), { animal }),
  Kind: (animal) => fill(msg('Kind {animal}', { desc: 'A guest’s name' }), { animal }),
  Lively: (animal) => fill(msg('Lively {animal}', { desc: 'A guest’s name' }), { animal }),
  Lucky: (animal) => fill(msg('Lucky {animal}', { desc: 'A guest’s name' }), { animal }),
  Merry: (animal) => fill(msg('Merry {animal}', { desc: 'A guest’s name' }), { animal }),
  Mighty: (animal) => fill(msg('Mighty {animal}', { desc: 'A guest’s name' }), { animal }),
  Nimble: (animal) => fill(msg('Nimble {animal}', { desc: 'A guest’s name' }), { animal }),
  Plucky: (animal) => fill(msg('Plucky {animal}', { desc: 'A guest’s name' }), { animal }),
  Quick: (animal) => fill(msg('Quick {animal}', { desc: 'A guest’s name' }), { animal }),
  Quiet: (animal) => fill(msg('Quiet {animal}', { desc: 'A guest’s name' }), { animal }),
  Sharp: (animal) => fill(msg('Sharp {animal}', { desc: 'A guest’s name' }), { animal }),
  Snappy: (animal) => fill(msg('Snappy {animal}', { desc: 'A guest’s name' }), { animal }),
  Steady: (animal) => fill(msg('Steady {animal}', { desc: 'A guest’s name' }), { animal }),
  Sunny: (animal) => fill(msg('Sunny {animal}', { desc: 'A guest’s name' }), { animal }),
  Swift: (animal) => fill(msg('Swift {animal}', { desc: 'A guest’s name' }), { animal }),
  Witty: (animal) => fill(msg('Witty {animal}', { desc: 'A guest’s name' }), { animal }),
};

export const animals: Record<Animal, string> = translated(() => ({
  Badger: msg('Badger', {
    desc: 'The animal in a guest’s name. All must differ and have one grammatical gender: choose another animal where needed.',
  }),
  Beaver: msg('Beaver', { desc: 'In a name. All animals differ, and have one gender.' }),
  Bison: msg('Bison', { desc: 'In a name. All animals differ, and have one gender.' }),
  Crane: msg('Crane', { desc: 'In a name. All animals differ, and have one gender.' }),
  Falcon: msg('Falcon', { desc: 'In a name. All animals differ, and have one gender.' }),
  Ferret: msg('Ferret', { desc: 'In a name. All animals differ, and have one gender.' }),
  Finch: msg('Finch', { desc: 'In a name. All animals differ, and have one gender.' }),
  Fox: msg('Fox', { desc: 'In a name. All animals differ, and have one gender.' }),
  Gecko: msg('Gecko', { desc: 'In a name. All animals differ, and have one gender.' }),
  Gopher: msg('Gopher', { desc: 'In a name. All animals differ, and have one gender.' }),
  Hare: msg('Hare', { desc: 'In a name. All animals differ, and have one gender.' }),
  Heron: msg('Heron', { desc: 'In a name. All animals differ, and have one gender.' }),
  Ibex: msg('Ibex', { desc: 'In a name. All animals differ, and have one gender.' }),
  Koala: msg('Koala', { desc: 'In a name. All animals differ, and have one gender.' }),
  Lemur: msg('Lemur', { desc: 'In a name. All animals differ, and have one gender.' }),
  Lynx: msg('Lynx', { desc: 'In a name. All animals differ, and have one gender.' }),
  Magpie: msg('Magpie', { desc: 'In a name. All animals differ, and have one gender.' }),
  Marmot: msg('Marmot', { desc: 'In a name. All animals differ, and have one gender.' }),
  Meerkat: msg('Meerkat', { desc: 'In a name. All animals differ, and have one gender.' }),
  Mole: msg('Mole', { desc: 'In a name. All animals differ, and have one gender.' }),
  Newt: msg('Newt', { desc: 'In a name. All animals differ, and have one gender.' }),
  Otter: msg('Otter', { desc: 'In a name. All animals differ, and have one gender.' }),
  Owl: msg('Owl', { desc: 'In a name. All animals differ, and have one gender.' }),
  Panda: msg('Panda', { desc: 'In a name. All animals differ, and have one gender.' }),
  Puffin: msg('Puffin', { desc: 'In a name. All animals differ, and have one gender.' }),
  Quokka: msg('Quokka', { desc: 'In a name. All animals differ, and have one gender.' }),
  Robin: msg('Robin', { desc: 'In a name. All animals differ, and have one gender.' }),
  Stoat: msg('Stoat', { desc: 'In a name. All animals differ, and have one gender.' }),
  Tapir: msg('Tapir', { desc: 'In a name. All animals differ, and have one gender.' }),
  Walrus: msg('Walrus', { desc: 'In a name. All animals differ, and have one gender.' }),
  Wombat: msg('Wombat', { desc: 'In a name. All animals differ, and have one gender.' }),
  Wren: msg('Wren', { desc: 'In a name. All animals differ, and have one gender.' }),
}));

export const bots: Record<BotName, string> = translated(() => ({
  Bolt: msg('Bolt', { desc: 'A bot’s name: a machine part. All differ.' }),
  Cog: msg('Cog', { desc: 'A bot’s name: a machine part. All differ.' }),
  Rivet: msg('Rivet', { desc: 'A bot’s name: a machine part. All differ.' }),
  Gizmo: msg('Gizmo', { desc: 'A bot’s name: a machine part. All differ.' }),
  Sprocket: msg('Sprocket', { desc: 'A bot’s name: a machine part. All differ.' }),
  Piston: msg('Piston', { desc: 'A bot’s name: a machine part. All differ.' }),
  Ratchet: msg('Ratchet', { desc: 'A bot’s name: a machine part. All differ.' }),
  Widget: msg('Widget', { desc: 'A bot’s name: a machine part. All differ.' }),
  Dynamo: msg('Dynamo', { desc: 'A bot’s name: a machine part. All differ.' }),
  Gasket: msg('Gasket', { desc: 'A bot’s name: a machine part. All differ.' }),
  Relay: msg('Relay', { desc: 'A bot’s name: a machine part. All differ.' }),
  Servo: msg('Servo', { desc: 'A bot’s name: a machine part. All differ.' }),
  Tappet: msg('Tappet', { desc: 'A bot’s name: a machine part. All differ.' }),
  Washer: msg('Washer', { desc: 'A bot’s name: a machine part. All differ.' }),
  Pulley: msg('Pulley', { desc: 'A bot’s name: a machine part. All differ.' }),
  Spanner: msg('Spanner', { desc: 'A bot’s name: a machine part. All differ.' }),
}));
