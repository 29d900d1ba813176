// Expert's search, after look_ahead.py.
#pragma once
#include "features.h"
#include "hard.h"

constexpr int FIRST = 32, SECOND = 16;

struct Network {
  float first[FEATURES][FIRST], first_bias[FIRST], second[FIRST][SECOND], second_bias[SECOND], last[SECOND], last_bias;

  float chance(const std::array<float, FEATURES>& features) const {
    float one[FIRST], two[SECOND], odds = last_bias;
    std::ranges::copy(first_bias, one), std::ranges::copy(second_bias, two);
    for (int from = 0; from < FEATURES; from++)
#pragma omp simd
      for (int to = 0; to < FIRST; to++) one[to] += features[from] * first[from][to];
    for (int from = 0; from < FIRST; from++)
#pragma omp simd
      for (int to = 0; to < SECOND; to++) two[to] += std::max(one[from], 0.f) * second[from][to];
    for (int from = 0; from < SECOND; from++) odds += std::max(two[from], 0.f) * last[from];
    return 1 / (1 + std::exp(-odds));
  }
};

struct Option {
  Move move;
  Position after;  // For a draw, it is the position before.
  float chance = 0;
};
using Options = std::vector<Option>;

inline Position gaining(Position now, Tile tile) {
  Hand& hand = now.hand;
  Tiles all = hand.table + hand.ready + hand.stuck;
  if (tile == WILD || (bit(tile) && (has(all, WILD) || bit(tile) & completing(faces_of(all)))))
    hand = split(hand.table, hand.ready + hand.stuck + tile);
  else hand.stuck += tile;
  return now;
}

inline Position losing(Position now, Tile tile) {
  Hand& hand = now.hand;
  if (has(hand.stuck, tile)) hand.stuck = without(hand.stuck, tile);
  else hand = split(hand.table, without(hand.ready, tile) + hand.stuck);
  return now;
}

struct LookAhead {
  const Network& network;
  const Hard& hard;
  const Unseen& unseen;
  int positions = 0;

  // The best comes first.
  Options ranked() {
    const Round& round = hard.round;
    Position now = position_of(round, hard.seat, hard.hand);
    Options options;
    add_steals(options, now);
    if (round.drawn) options.push_back({{KEEP}, now}), add_effects(options, losing(now, round.drawn), round.drawn);
    else add_swipes(options, now), add_turn(options, now, true);
    if (length(options) == 1) return options;
    float best = 0;
    for (Option& option : options) {
      option.chance = chance(option.after, 3);
      if (option.move.kind == DRAW && best < option.chance + 0.02) option.chance = after_a_draw(now);
      best = std::max(best, option.chance);
    }
    std::ranges::stable_sort(options, std::greater{}, &Option::chance);
    return options;
  }

 private:
  float chance(const Position& now, int extra_turns) {
    if (now.hand.stuck.empty() && now.hand.ready.empty()) return 1;
    positions++;
    bool again = true;
    for (int place = 0; place < now.others; place++) again &= now.opponents[place].skips > 0;
    if (again && now.hand.stuck.empty()) return 1;
    if (!again || !extra_turns || positions > 200) return network.chance(features_of(now, unseen));
    Position next = now;
    for (Opponent& other : next.opponents) other.skips--;
    Options options;
    add_turn(options, next, false);
    float best = 0;
    for (const Option& option : options) best = std::max(best, chance(option.after, extra_turns - 1));
    return best;
  }

  float after_a_draw(const Position& now) {
    Faces stuck = faces_of(now.hand.stuck), placed = faces_of(now.hand.table + now.hand.ready);
    Faces melding = completing(stuck), fitting = completing(stuck | placed), partners = partnering(stuck);
    Tiles kinds[12];
    for (Tile tile : unseen.tiles) {
      Faces face = bit(tile);
      int use = tile == WILD ? 0 : !face ? 1 : face & melding ? 2 : face & fitting ? 3 : face & partners ? 4 : 5;
      kinds[2 * use + matches(tile, now.top, now.colour)] += tile;
    }
    float sum = 0;
    for (const Tiles& kind : kinds) {
      if (kind.empty()) continue;
      Tile tile = kind[roll(length(kind))];
      Options options{{{KEEP}, gaining(now, tile)}};
      if (tile != WILD && matches(tile, now.top, now.colour)) add_effects(options, now, tile);
      float best = 0;
      for (const Option& option : options) best = std::max(best, chance(option.after, 0));
      sum += best * length(kind);
    }
    return sum / length(unseen.tiles);
  }

  void add_turn(Options& options, const Position& now, bool widely) {
    auto follows = [&](Tile tile) { return matches(tile, now.top, now.colour); };
    Tiles stuck = only(now.hand.stuck, follows);
    bool idle = !how_many(stuck, is_number);
    for (Tile tile : idle || widely ? only(stuck + now.hand.ready, follows) : stuck) add_effects(options, losing(now, tile), tile);
    for (const Tiles& laid : lays(now.hand)) {
      Position after = now;
      after.hand = {now.hand.table + laid, without(now.hand.ready, laid), now.hand.stuck};
      if (length(laid) < 3 && (idle || widely)) options.push_back({{LAY, NO_TILE, 0, laid}, after});
      for (int place = 0; place < now.others && length(laid) >= 3; place++) {
        int target = now.opponents[place].seat;
        options.push_back({{LAY, NO_TILE, target, laid}, after.hitting(place, 0, 2)});
        if (now.others > 1 || (length(now.hand.stuck) == 1 && after.hand.ready.empty() && !stuck.empty()))
          options.push_back({{LAY, NO_TILE, target, laid, true}, after.hitting(place, 1, 0)});
      }
    }
    if (idle || widely) options.push_back({{DRAW}, now});
  }

  static std::vector<Tiles> lays(const Hand& hand) {
    if (hand.ready.empty()) return {};
    std::vector<Tiles> parts{hand.ready};
    for (Tile tile : hand.ready)
      if (length(hand.ready) > 1 && length(parts) == 1 && bit(tile) & completing(faces_of(hand.table)) &&
          lay_out(hand.table, {tile}).left.empty())
        parts.push_back({tile});
    if (length(hand.ready) <= 3) return parts;
    for (const Tiles& part : {smallest_part(hand), smallest_part(split({}, hand.ready))})
      if (!part.empty() && part != hand.ready && part != parts.back()) parts.push_back(part);
    return parts;
  }

  // `tile` has left the hand, and goes on the pile.
  void add_effects(Options& options, const Position& before, Tile tile) {
    Position after = before;
    after.top = tile, after.colour = colour_of(tile), after.top_by = hard.seat;
    if (is_colourless(tile)) {
      for (after.colour = 0; after.colour < COLOURS; after.colour++) options.push_back({{DISCARD, tile, after.colour}, after});
      return;
    }
    switch (face_of(tile)) {
      case HOP: after = after.hitting(0, 1, 0); break;
      case CROC: after = after.hitting(0, 1, 3); break;
      case RANG: if (length(before.hand.stuck + before.hand.ready)) after = boomerang(before, after); break;
      case MOB: case SWAP: case DUST: case DIDGE: after.gamble = face_of(tile);
    }
    options.push_back({{DISCARD, tile}, after});
  }

  Position boomerang(const Position& before, Position after) const {
    if (face_of(before.top) != RANG) {
      if (before.top_by == hard.seat) after = gaining(after, before.top);
      for (Opponent& other : after.opponents) other.forced += other.seat == before.top_by && !is_colourless(before.top);
    }
    std::reverse(after.opponents.begin(), after.opponents.begin() + after.others);
    return after.hitting(0, after.others == 1, 0);
  }

  void add_steals(Options& options, const Position& now) {
    for (Tile dingo : only(hard.discards(), [](Tile tile) { return face_of(tile) == DINGO; })) {
      Tiles loose = lay_out(now.hand.table, {}).loose;
      for (Tile tile : has(loose, WILD) ? Tiles{WILD} : loose.substr(0, 3)) {
        add_effects(options, losing(now, dingo), dingo);
        auto& [move, after, _] = options.back();
        move.aim = tile, after.hand.ready += tile, after.hand.table = without(now.hand.table, tile);
      }
    }
  }

  void add_swipes(Options& options, const Position& now) {
    for (Tile tile : hard.swipes()) {
      Position after = now;
      after.hand = split(without(now.hand.table, WILD) + tile, without(now.hand.ready + now.hand.stuck, tile) + WILD);
      options.push_back({{SWIPE, tile}, after});
    }
  }
};
