// Plays Expert against Hards, and notes where its moves, and some that it passed over, truly lead.
#include "expert.h"

constexpr int MOVES_COMPARED = 4;

struct Example {
  int32_t round, turn, winner;
  int32_t explored, made;  // Whether the turn's move was a random one, and whether this is it.
  std::array<float, FEATURES> seen;
  float judged[4 * JUDGED];
};

static void make(Round& round, Move move, const Hard& hard) {
  int face = face_of(move.tile);
  if (move.kind == DISCARD && (face == POUCH || face == SWAP || face == DIDGE)) move = hard.aimed(move.tile);
  round.play(move);
  if (round.mob) round.pass_round([&](int seat) { return Hard(round, seat).gift(); });
}

// A drawn tile is kept. Returns whether the round goes on.
static bool describe(Example& example, const Option& option, const Hard& hard, const Unseen& unseen) {
  Round round = hard.round;
  Position known = option.move.kind == DRAW ? gaining(option.after, round.pool.back()) : option.after;
  make(round, option.move, hard);
  if (round.drawn) round.play({KEEP});
  if (round.over) return false;
  example.seen = features_of(known, unseen);
  judged_features(example.judged, round);
  return true;
}

// Returns Expert's wins. `noted` is the room in `examples`, and then how many were written.
extern "C" int play(const Network* network, int seats, int first_seed, int rounds, float exploring, Example* examples, int* noted) {
  int wins = 0, room = *noted, count = 0, turns = 0;
  for (int seed = first_seed; seed < first_seed + rounds; seed++) {
    dice.seed(seed);
    Round round(seats, seed % 3);
    int first = count;
    while (!round.over) {
      Hard hard(round, round.turn);
      if (round.turn || round.pool.empty() || (hard.has_no_choice() && !round.drawn)) {
        make(round, hard.move(), hard);
        continue;
      }
      Unseen unseen(round, 0);
      Options options = LookAhead{*network, hard, unseen}.ranked();
      if (length(options) > 2) std::shuffle(options.begin() + 2, options.end(), dice);
      int chosen = roll(1000) < 1000 * exploring ? roll(length(options)) : 0;
      std::swap(options[0], options[chosen]);
      for (int place = 0; place < std::min(MOVES_COMPARED, length(options)) && count < room; place++) {
        examples[count] = {seed, turns, NOBODY, chosen > 0, !place};
        count += describe(examples[count], options[place], hard, unseen);
      }
      turns++;
      make(round, options[0].move, hard);
      // A drawn tile may yet be discarded, so the position with it kept has not come about.
      for (int place = first; round.drawn && place < count; place++) examples[place].made &= examples[place].turn < turns - 1;
    }
    for (int place = first; place < count; place++) examples[place].winner = round.winner;
    wins += round.winner == 0;
  }
  *noted = count;
  return wins;
}
