export const offline = {
  text: 'The server can’t be reached. Rooms and your records need it, but Solo works offline.',
  playSolo: 'Play solo',
};
