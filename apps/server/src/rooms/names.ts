import type { Random } from '@sappers/model';

const TRAITS = `Bold Brave Brisk Calm Canny Cheery Clever Cosy Daring Deft Eager Fair Gentle Happy
  Hardy Jolly Keen Kind Lively Lucky Merry Mighty Nimble Plucky Quick Quiet Sharp Snappy Steady
  Sunny Swift Witty`.split(/\s+/);

const ANIMALS =
  `Badger Beaver Bison Crane Falcon Ferret Finch Fox Gecko Gopher Hare Heron Ibex Koala
  Lemur Lynx Magpie Marmot Meerkat Mole Newt Otter Owl Panda Puffin Quokka Robin Stoat Tapir Walrus
  Wombat Wren`.split(/\s+/);

const BOT_NAMES = `Bolt Cog Rivet Gizmo Sprocket Piston Ratchet Widget Dynamo Gasket Relay Servo
  Tappet Washer Pulley Spanner`.split(/\s+/);

export function newName(random: Random): string {
  return [TRAITS, ANIMALS].map((words) => words[random(words.length)]).join(' ');
}

/** Null once they are all taken, which also caps the bots in a room. */
export function freeBotName(taken: readonly string[]): string | null {
  return BOT_NAMES.find((name) => !taken.includes(name)) ?? null;
}
