import type { ModeName } from '@sappers/model';
import type { TemplateResult } from 'lit';
import { icon, type IconName } from './icons.ts';

const ICONS: Record<ModeName, IconName> = {
  coop: 'people',
  race: 'bolt',
  contest: 'trophy',
  hunt: 'target',
};

export const modeIcon = (mode: ModeName): TemplateResult => icon(ICONS[mode]);
