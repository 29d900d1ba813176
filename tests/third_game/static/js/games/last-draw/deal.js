export const RECIPES = {
  "last-draw": { bag: ["R1", "B2", "G4", "Y7", "R12", "B13"], handSize: 1 },
};
