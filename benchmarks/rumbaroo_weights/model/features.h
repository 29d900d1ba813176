// What Expert counts, in the order of its features.py, and what the judge counts besides.
#pragma once
#include <cmath>

#include "round.h"

constexpr int FEATURES = 112, JUDGED = 82;  // Room for them: whatever is not filled stays 0.

struct Opponent {
  int seat, count, skips, lacks, chose, forced = 0;
};

struct Position {
  Hand hand;
  int others;
  std::array<Opponent, 3> opponents;
  Tile top;
  int colour, top_by, pile, pool, table_before;
  bool named;
  int gamble = 0;

  Position hitting(int place, int skips, int tiles) const {
    Position after = *this;
    after.opponents[place].skips += skips, after.opponents[place].forced += tiles;
    return after;
  }
};

inline Position position_of(const Round& round, int seat, const Hand& hand) {
  Position now{hand, round.seats - 1, {}, round.top, round.colour, round.top_by,
               round.pile, length(round.pool), length(round.table), is_colourless(round.top)};
  bool has_had_a_turn = round.top_by == seat;
  int skipped = has_had_a_turn && is_block(round.top) ? round.after(seat) : NOBODY;
  for (int place = 0; place < now.others; place++) {
    int other = round.after(seat, place + 1);
    now.opponents[place] = {other, round.count(other), round.skips[other],
                            has_had_a_turn && other != skipped ? round.colour : NO_COLOUR,
                            other == round.top_by ? round.colour : NO_COLOUR};
    has_had_a_turn |= other == round.top_by;
  }
  return now;
}

struct Unseen {
  Tiles tiles;
  Faces once = 0, twice = 0;
  int bag;

  Unseen(const Round& round, int seat) {
    static const Tiles bags[] = {bag_of(0), bag_of(1), bag_of(2)};
    int8_t seen[WILD + 1] = {};
    for (Tile tile : round.held[seat] + round.table + round.top) seen[tile]++;
    for (Tile tile : bags[round.level])
      if (seen[tile]-- <= 0) tiles += tile, twice |= once & bit(tile), once |= bit(tile);
    bag = length(bags[round.level]);
  }
  double share(Faces faces) const { return double(bits(faces & once) + bits(faces & twice)) / length(tiles); }
};

struct Row {
  float* next;
  void add(auto... values) { ((*next++ = values), ...); }
};

inline void hand_features(Row& row, const Hand& hand, const Unseen& unseen) {
  int stuck = length(hand.stuck), ready = length(hand.ready), table = length(hand.table);
  Faces faces = faces_of(hand.stuck), on_table = faces_of(hand.table), own = faces_of(hand.ready);
  Faces placed = on_table | own, partners = partnering(faces);
  int colours[COLOURS + 1] = {}, kinds[32] = {};
  unsigned stuck_colours = 0, lone_colours = 0, ready_colours = 0, numbers = 0;
  for (Tile tile : hand.stuck) {
    colours[colour_of(tile)]++, kinds[face_of(tile)]++, stuck_colours |= 1 << colour_of(tile);
    if (!(bit(tile) & partners)) lone_colours |= 1 << colour_of(tile);
    if (is_number(tile)) numbers |= 1 << face_of(tile);
  }
  for (Tile tile : hand.ready) ready_colours |= 1 << colour_of(tile);
  double pair_draws = 10 * unseen.share(completing(faces));
  double near_draws = 10 * unseen.share(completing(faces | placed) & partners);
  row.add(stuck / 6., std::log(1.f + stuck), stuck == 0, stuck == 1, stuck == 2, stuck == 3);
  row.add(ready / 6., ready > 0, ready >= 3, ready >= 6, ready % 3 > 0, bits(own & completing(own)) / 3.);
  row.add(stuck + ready == 1, stuck + ready == 2, copies(hand.ready, WILD) + kinds[JOKER]);
  row.add(bits(stuck_colours & 15) / 2., *std::max_element(colours, colours + COLOURS) / 3., bits(lone_colours & 15) / 2.,
          bits(ready_colours & ~stuck_colours & 15) / 2.);
  row.add(bits(faces) - bits(numbers), how_many(hand.stuck, is_number) - bits(faces), bits(faces & partners) / 3.,
          bits(faces & partnering(placed)) / 3.);
  row.add(pair_draws, 3 * pair_draws / (1 + stuck), near_draws, 3 * near_draws / (1 + stuck), 2 * unseen.share(partners));
  for (Faces melded : {placed, on_table})
    row.add(5 * unseen.share(completing(melded) & ~melded), 10 * unseen.share(completing(melded) & melded));
  row.add(table / 15., std::log(1 + table / 3.f), copies(hand.table, WILD));
  for (int face = HOP; face <= BILLA; face++) row.add(kinds[face]);
  row.add(how_many(hand.stuck, [&](Tile tile) { return is_block(tile) && colours[colour_of(tile)] > 1; }));
}

inline void pile_features(Row& row, const Hand& hand, Tile top, int colour, const Unseen& unseen) {
  Faces faces = faces_of(hand.stuck), partners = partnering(faces), turning = same_number(bit(top)), own_colours = 0;
  int follow = 0, in_this_colour = 0, blocks = 0, lone = 0, stuck = length(hand.stuck);
  for (Tile tile : hand.stuck) {
    if (!is_colourless(tile)) own_colours |= in_colour(colour_of(tile));
    if (!matches(tile, top, colour)) continue;
    follow++, in_this_colour += colour_of(tile) == colour, blocks += is_block(tile), lone += !(bit(tile) & partners);
  }
  bool last = stuck == 1 && follow == 1;
  row.add(follow > 0, follow > 1, follow == stuck && stuck > 1, last, last && length(hand.ready) >= 3);
  row.add(in_this_colour / 3., blocks, lone > 0, (faces & in_colour(colour) & same_number(faces)) > 0);
  row.add(how_many(hand.ready, [&](Tile tile) { return bit(tile) && matches(tile, top, colour); }) > 0);
  row.add(20 * unseen.share(turning & own_colours), 20 * unseen.share(turning & ~own_colours),
          20 * unseen.share(in_colour(colour)) - 4);
  row.add(!is_number(top), is_block(top), is_colourless(top));
}

inline void race_features(Row& row, const Position& now, const Unseen& unseen) {
  int fewest = 99;
  bool theirs = false;
  for (int place = 0; place < now.others; place++) {
    const Opponent& other = now.opponents[place];
    fewest = std::min(fewest, other.count + other.forced), theirs |= other.seat == now.top_by;
  }
  row.add(2. * now.pile / (now.pile + 8 * (now.others + 1)) - 1, now.pool / 30. - 2, (unseen.bag - 132) / 12.);
  row.add((length(now.hand.table) - now.table_before) / 3., theirs, now.named, 2. / fewest, std::log(fewest / 4.f));
  row.add(now.gamble == MOB, now.gamble == SWAP, now.gamble == DUST, now.gamble == DIDGE, now.others == 2);
  for (int place = 0; place < now.others; place++) {
    auto [seat, count, skips, lacks, chose, forced] = now.opponents[place];
    row.add(2. / count, std::log(count / 4.f), count == 1, count == 2, forced / 2., double(forced) / count, skips);
    row.add(lacks != NO_COLOUR, lacks == now.colour, 2. * (lacks == now.colour) / count, chose != NO_COLOUR, chose == now.colour);
  }
}

inline std::array<float, FEATURES> features_of(const Position& now, const Unseen& unseen) {
  std::array<float, FEATURES> values{};
  Row row{values.data()};
  hand_features(row, now.hand, unseen);
  pile_features(row, now.hand, now.top, now.colour, unseen);
  race_features(row, now, unseen);
  return values;
}

// One row for each seat, at the start of a turn. Expert sits in seat 0.
inline void judged_features(float* rows, const Round& round) {
  Hand hands[4];
  for (int seat = 0; seat < round.seats; seat++) hands[seat] = split(round.table, round.held[seat]);
  for (int wait = 0; wait < round.seats; wait++) {
    int seat = round.after(round.turn, wait), least_stuck = 99, fewest = 99, free_actions = 0;
    for (int other = 0; other < round.seats; other++) {
      if (other == seat) continue;
      least_stuck = std::min(least_stuck, length(hands[other].stuck)), fewest = std::min(fewest, round.count(other));
      free_actions += length(hands[other].ready) / 3;
    }
    Row row{rows + seat * JUDGED};
    Unseen unseen(round, seat);
    row.add(1);  // The seat is taken.
    hand_features(row, hands[seat], unseen);
    pile_features(row, hands[seat], round.top, round.colour, unseen);
    row.add(seat == 0, wait == 0, wait == 1, wait == 2, round.skips[seat], round.croc && !wait, round.top_by == seat);
    row.add(round.level - 1, length(round.pool) / 30. - 2, round.seats == 3, round.count(seat) <= fewest);
    row.add(std::log(1.f + least_stuck), 2. / fewest, free_actions / 2.);
    for (int step : {1, -1}) {
      const Tiles& stuck = hands[round.after(seat, step)].stuck;
      auto follows = [&](Tile tile) { return matches(tile, round.top, round.colour); };
      row.add(how_many(stuck, follows) > 0, how_many(stuck, [&](Tile tile) { return follows(tile) && is_block(tile); }) > 0);
    }
  }
}
