// Hard, after outlook.py, aims.py, weighing.py and players.py.
#pragma once
#include "round.h"

struct Hard {
  const Round& round;
  int seat, leader;
  Hand hand;

  Hard(const Round& round, int seat)
      : round(round), seat(seat), leader(round.after(seat)), hand(split(round.table, round.held[seat])) {
    for (int step = 2; step < round.seats; step++)
      if (round.count(round.after(seat, step)) < round.count(leader)) leader = round.after(seat, step);
  }

  Tiles discards() const { return only(round.held[seat], [&](Tile tile) { return round.may_discard(tile); }); }
  Tiles swipes() const {
    Faces wanted = has(round.table, WILD) ? lay_out(round.table, {}).swipes : 0;
    return only(hand.stuck + hand.ready, [&](Tile tile) { return bit(tile) & wanted; });
  }
  bool has_no_choice() const {
    return round.croc || hand.stuck.empty() || (round.count(seat) == 1 && !discards().empty());
  }

  Tile gift() const {
    return best_of(round.hand(seat), [&](Tile tile) { return is_number(tile) * face_of(tile) * 1e-4 - usefulness(tile); });
  }

  Move aimed(Tile tile) const {
    Move move{DISCARD, tile};
    Tiles rest = without(round.hand(seat), tile);
    if (is_colourless(tile)) move.aim = best_colour();
    if (face_of(tile) == DINGO) move.aim = tile_to_steal();
    if (face_of(tile) == SWAP) move.aim = leader;
    if (face_of(tile) == DIDGE) move.aim = scarcest_number();
    if (face_of(tile) == POUCH && !round.pouch[seat] && !rest.empty())
      move.aim = best_of(rest, [&](Tile other) { return usefulness(other); });
    return move;
  }

  Move move() const {
    Tiles open = discards();
    if (round.drawn) return round.drawn == WILD || !has(hand.stuck, round.drawn) ? Move{KEEP} : aimed(round.drawn);
    if (!open.empty() && (round.croc || round.count(seat) == 1)) return aimed(open[0]);
    if (round.croc) return {DRAW};
    if (hand.stuck.empty()) return lay(hand.ready);
    auto [worth, other] = best_besides_laying(open);
    bool idle = worth < 0.3, last_chance = round.count(leader) == 1, no_pool = round.pool.empty();
    if (length(hand.ready) >= 3) {
      if (round.seats == 2 && length(hand.stuck) == 1 && has(open, hand.stuck[0])) return lay(hand.ready, true);
      if (no_pool) return lay(hand.ready);
      if (last_chance || (idle && (threatened() || length(hand.ready) >= 6))) return lay(smallest_part(hand));
    }
    return !hand.ready.empty() && idle && (last_chance || no_pool) ? lay(hand.ready) : other;
  }

 private:
  bool threatened() const { return round.count(leader) <= 2; }
  Move lay(const Tiles& tiles, bool skip = false) const { return {LAY, NO_TILE, leader, tiles, skip || round.pool.empty()}; }

  double usefulness(Tile tile) const {
    if (tile == WILD) return 2;
    if (!has(hand.stuck, tile)) return 1;
    if (!is_number(tile)) return tile == BILLABONG || is_block(tile) ? 0.8 : 0;
    return 0.2 + 0.15 * std::min(3, how_many(hand.stuck, [&](Tile other) { return bit(other) & partnering(bit(tile)); }));
  }

  int best_colour() const {
    int worth[COLOURS + 1] = {};
    for (Tile tile : hand.stuck) worth[colour_of(tile)] += 100;
    for (Tile tile : hand.ready) worth[colour_of(tile)]++;
    return std::max_element(worth, worth + COLOURS) - worth;
  }

  int scarcest_number() const {
    int seen[32] = {};
    for (Tile tile : round.table + round.held[seat] + round.top) seen[face_of(tile)]++;
    return std::max_element(seen + 1, seen + HOP) - seen;
  }

  Tile tile_to_steal() const {
    Tiles loose = lay_out(round.table, {}).loose;
    if (has(loose, WILD)) return WILD;
    for (Tile tile : loose)
      if (bit(tile) & completing(faces_of(hand.stuck))) return tile;
    return NO_TILE;
  }

  std::pair<double, Move> best_besides_laying(const Tiles& open) const {
    std::pair<double, Move> best{round.pool.empty() ? -99 : -0.3, {DRAW}};
    for (Tile tile : open) {
      int follow_ups = how_many(without(hand.stuck, tile), [&](Tile other) { return matches(other, tile, colour_of(tile)); });
      bool strands = !has(hand.stuck, tile) && !lay_out(round.table, without(hand.ready, tile)).left.empty();
      double points = (is_number(tile) ? face_of(tile) : 20) * (threatened() ? 0.02 : 0.002);
      double worth = own_worth(tile) + 0.1 * std::min(follow_ups, 2) + points - strands;
      if (worth > best.first) best = {worth, aimed(tile)};
    }
    if (Tiles tiles = swipes(); best.first < 1.2 && !tiles.empty()) best = {1.2, {SWIPE, tiles[0]}};
    return best;
  }

  double own_worth(Tile tile) const {
    bool leader_is_next = leader == round.after(seat);
    switch (face_of(tile)) {
      case JOKER: return round.count(seat) == 2 ? 0 : -0.8;
      case BILLA: return 0.4;
      case HOP: return leader_is_next ? 2 : 0.5;
      case CROC: return leader_is_next ? 3 : 0.5;
      case RANG: return 1 + boomerang_worth();
      case POUCH: return 1;
      case DINGO: return tile_to_steal() ? 1.5 : 1;
      case DIDGE: return round.count(leader) == 1 ? 0.9 : 1.5;
      case MOB: case SWAP: case DUST: return 1 + exchange_worth(face_of(tile));
      default: return 1 - usefulness(tile);
    }
  }

  double boomerang_worth() const {
    double turning = round.seats == 2 ? 1 : 0.5 * (leader == round.after(seat)) - 0.5 * (leader == round.after(seat, -1));
    if (round.top_by == NOBODY || face_of(round.top) == RANG) return turning;
    double burden = round.top == WILD || is_block(round.top) ? -0.5 : 1;
    return turning + (round.top_by == seat ? -burden : burden);
  }

  double exchange_worth(int action) const {
    double least = 2, sum = 0, tiles = 0;
    for (Tile tile : round.hand(seat))
      if (face_of(tile) != action) least = std::min(least, usefulness(tile)), sum += usefulness(tile), tiles++;
    return tiles ? 0.4 - (action == MOB ? least : sum / tiles) : 0;
  }
};
