export const ASH = { name: "Ash", at: [5, 5], owner: "player1", token: { actorLink: true } };
export const RAT = { name: "Rat", at: [9, 5], type: "monster", token: { actorLink: false } };
