// No-guess generation beside Simon Tatham's Mines, the speed of exact odds, and the bot's win rate.
import { report } from '../report.ts';
import { measureBots } from './bots.ts';
import { measureGeneration } from './generation.ts';
import { measureOdds, measureWins } from './play.ts';

// Generation goes first, as it reads the peak of this process's memory.
const targets = [...measureGeneration(), ...measureOdds()];
measureWins();
measureBots();
report(targets);
