// The words of generated names: a trait and an animal, or a bot's one word. Names are stored and
// sent in English, and the page knows them by these words, to show them in its own language.

// prettier-ignore
export const TRAITS = [
  'Bold', 'Brave', 'Brisk', 'Calm', 'Canny', 'Cheery', 'Clever', 'Cosy', 'Daring', 'Deft', 'Eager',
  'Fair', 'Gentle', 'Happy', 'Hardy', 'Jolly', 'Keen', 'Kind', 'Lively', 'Lucky', 'Merry', 'Mighty',
  'Nimble', 'Plucky', 'Quick', 'Quiet', 'Sharp', 'Snappy', 'Steady', 'Sunny', 'Swift', 'Witty',
] as const;

// prettier-ignore
export const ANIMALS = [
  'Badger', 'Beaver', 'Bison', 'Crane', 'Falcon', 'Ferret', 'Finch', 'Fox', 'Gecko', 'Gopher',
  'Hare', 'Heron', 'Ibex', 'Koala', 'Lemur', 'Lynx', 'Magpie', 'Marmot', 'Meerkat', 'Mole', 'Newt',
  'Otter', 'Owl', 'Panda', 'Puffin', 'Quokka', 'Robin', 'Stoat', 'Tapir', 'Walrus', 'Wombat',
  'Wren',
] as const;

/** One for each of `MOST_BOTS`. */
// prettier-ignore
export const BOT_NAMES = [
  'Bolt', 'Cog', 'Rivet', 'Gizmo', 'Sprocket', 'Piston', 'Ratchet', 'Widget', 'Dynamo', 'Gasket',
  'Relay', 'Servo', 'Tappet', 'Washer', 'Pulley', 'Spanner',
] as const;
