// The rules of a round, less the call. Every move is taken to be legal.
#pragma once
#include <array>

#include "solver.h"

enum Kind { DISCARD, LAY, SWIPE, DRAW, KEEP };

struct Move {
  Kind kind;
  Tile tile = NO_TILE;
  int aim = 0;  // A colour, a seat, a number, or the tile to tuck or to steal.
  Tiles laid = {};
  bool skip = false;
};

struct Round {
  int seats, level, turn, direction = 1, pile = 1, colour, top_by = NOBODY, croc = 0, passes = 0;
  int winner = NOBODY;
  bool over = false, mob = false;
  std::array<Tiles, 4> held;  // With the pouched tile.
  std::array<Tile, 4> pouch{};
  std::array<int, 4> skips{};
  Tiles pool, table;
  Tile top, drawn = NO_TILE;

  Round(int seats, int level) : seats(seats), level(level), turn(roll(seats)), pool(bag_of(level)) {
    std::ranges::shuffle(pool, dice);
    for (int seat = 0; seat < seats; seat++) draw(seat, 12);
    auto first = std::ranges::find_if(pool, is_number);
    top = *first, colour = colour_of(top);
    pool.erase(first);
  }

  int after(int seat, int steps = 1) const { return (seat + seats + steps * direction) % seats; }
  int count(int seat) const { return length(held[seat]); }
  Tiles hand(int seat) const { return without(held[seat], pouch[seat]); }
  bool may_discard(Tile tile) const {
    return drawn ? tile == drawn : croc ? face_of(tile) == CROC : matches(tile, top, colour);
  }

  void play(const Move& move) {
    if (move.kind != DRAW) passes = 0;
    if (move.kind == DISCARD) discard(move);
    if (move.kind == SWIPE) take(turn, move.tile), held[turn] += WILD, table = without(table, WILD) + move.tile;
    if (move.kind == LAY) {
      for (Tile tile : move.laid) take(turn, tile);
      table += move.laid;
      if (length(move.laid) >= 3) move.skip ? void(skips[move.aim]++) : draw(move.aim, 2);
    }
    if (move.kind == DRAW) {
      if (croc) draw(turn, croc), croc = 0;
      else if (pool.empty()) passes++;
      else if (draw(turn, 1); may_discard(held[turn].back())) return void(drawn = held[turn].back());
    }
    drawn = NO_TILE;
    if (!mob) end_turn();
  }

  void pass_round(auto gift_of) {
    std::vector<std::pair<int, Tile>> gifts;
    for (int step = 0; step < seats; step++)
      if (int seat = after(turn, step); !hand(seat).empty()) gifts.push_back({seat, gift_of(seat)});
    for (auto [seat, tile] : gifts) take(seat, tile);
    for (int place = 0; place < length(gifts); place++) held[gifts[(place + 1) % length(gifts)].first] += gifts[place].second;
    mob = false;
    end_turn();
  }

 private:
  void draw(int seat, int tiles) {
    for (; tiles && !pool.empty(); tiles--) held[seat] += pool.back(), pool.pop_back();
  }
  void take(int seat, Tile tile) {
    held[seat] = without(held[seat], tile);
    if (!has(held[seat], pouch[seat])) pouch[seat] = NO_TILE;
  }
  Tile take_at_random(int seat) {
    Tiles tiles = hand(seat);
    Tile tile = tiles[roll(length(tiles))];
    take(seat, tile);
    return tile;
  }

  void discard(const Move& move) {
    Tile beneath = top;
    take(turn, move.tile);
    top = move.tile, colour = is_colourless(top) ? move.aim : colour_of(top), pile++;
    if (count(turn)) take_effect(move.aim, beneath);
    top_by = turn;
  }

  void take_effect(int aim, Tile beneath) {
    switch (face_of(top)) {
      case HOP: skips[after(turn)]++; break;
      case CROC: croc += 3; break;
      case MOB: mob = true; break;
      case POUCH: if (aim) pouch[turn] = aim; break;
      case DINGO: if (aim) table = without(table, Tile(aim)), held[turn] += aim; break;
      case RANG:
        direction = -direction;
        if (top_by != NOBODY && face_of(beneath) != RANG) held[top_by] += beneath, pile--;
        if (seats == 2) skips[after(turn)]++;
        break;
      case SWAP:
        if (!hand(turn).empty() && !hand(aim).empty()) {
          Tile given = take_at_random(turn), got = take_at_random(aim);
          held[turn] += got, held[aim] += given;
        }
        break;
      case DUST:
        for (int seat = 0; seat < seats; seat++)
          if (!hand(seat).empty() && !pool.empty()) take_at_random(seat), pile++, draw(seat, 1);
        break;
      case DIDGE:
        for (int step = 1; step < seats; step++) answer_didgeridoo(after(turn, step), aim);
    }
  }

  void answer_didgeridoo(int seat, int number) {
    Tiles called = only(hand(seat), [&](Tile tile) { return face_of(tile) == number; });
    if (called.empty()) return draw(seat, 1);
    take(seat, called[0]);
    if (split(table, {called[0]}).stuck.empty()) table += called[0];
    else pile++;
  }

  void end_turn() {
    for (int step = 0; step < seats && !over; step++)
      if (!count(after(turn, step))) over = true, winner = after(turn, step);
    if (passes == seats) over = true, winner = lowest_hand();
    for (turn = after(turn); skips[turn] && !croc; turn = after(turn)) skips[turn]--;
  }

  int lowest_hand() const {
    std::vector<int> points(seats);
    for (int seat = 0; seat < seats; seat++)
      for (Tile tile : held[seat]) points[seat] += is_number(tile) ? face_of(tile) : tile == WILD || level == 2 ? 30 : 20;
    return std::ranges::min_element(points) - points.begin();
  }
};
