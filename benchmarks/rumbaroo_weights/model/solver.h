// The lay of the most tiles. A table is only its tiles, and a spare Wild always finds room.
#pragma once
#include "tiles.h"

struct Hand {
  Tiles table, ready, stuck;
};

struct Layout {
  Tiles left;        // In the hand.
  Tiles loose;       // What a Dingo could take.
  Faces swipes = 0;  // What the Wilds stand for.
};

namespace solver {
constexpr int IMPOSSIBLE = 1 << 24, A_TILE = 2048, PLACES = 13 * COLOURS;

// A place is a tile's bit here: by number and then by colour, so that the search works upwards.
inline int place_of(Tile tile) { return (face_of(tile) - 1) * COLOURS + colour_of(tile); }
inline Tile tile_at(int place) { return tile_of(place % COLOURS, place / COLOURS + 1); }

struct Counts {
  uint64_t once = 0, twice = 0;
  bool has(int place) const { return once >> place & 1; }
  void add(int place) { (has(place) ? twice : once) |= 1ull << place; }
  void take(int place) { (twice >> place & 1 ? twice : once) &= ~(1ull << place); }
};

struct Rest {
  Counts all, held;
  int wilds = 0;
  void use(int place) {  // The table's copy goes first.
    all.take(place);
    held.once &= all.once, held.twice &= all.twice;
  }
};

struct Step {
  Rest rest;
  int cost = 0, size = 0;
  uint64_t used = 0, stood_for = 0;
  void use(int place) { rest.use(place), used |= 1ull << place, size++; }
};

// Each thing to do with the lowest tile, until `visit` returns true. A Wild only fills a gap.
inline void each_step(const Rest& rest, auto visit) {
  int low = std::countr_zero(rest.all.once), row = low / COLOURS * COLOURS;
  Step first{rest};
  first.use(low);
  Step run = first;
  for (int place = low + COLOURS; run.size < 5; place += COLOURS) {
    bool real = place < PLACES && run.rest.all.has(place);
    if (real) run.use(place);
    else if (!run.rest.wilds--) break;
    else run.size++, run.stood_for |= 1ull << (place < PLACES ? place : low - COLOURS);
    if ((run.size == 3 || (run.size > 3 && real)) && visit(run)) return;
  }
  uint64_t others = rest.all.once & 15ull << row & ~(1ull << low);
  for (uint64_t some = others; some; some = (some - 1) & others) {
    Step group = first;
    for (uint64_t more = some; more; more &= more - 1) group.use(std::countr_zero(more));
    if (group.size == 2) {
      if (!group.rest.wilds--) continue;
      group.size++, group.stood_for = 15ull << row & ~group.used;
    }
    if (visit(group)) return;
  }
  if (!rest.held.has(low)) return;
  Step kept{rest, A_TILE + face_of(tile_at(low))};
  kept.rest.all.take(low), kept.rest.held.take(low);
  visit(kept);
}

inline int least_cost(const Rest& rest) {
  if (!rest.all.once) return 0;
  static struct { uint32_t check; int cost; } known[1 << 17];
  uint64_t hash = rest.wilds;
  for (uint64_t part : {rest.all.once, rest.all.twice, rest.held.once, rest.held.twice})
    hash = (hash * 31 + part) * 0x9e3779b97f4a7c15, hash ^= hash >> 29;
  auto& entry = known[hash % std::size(known)];
  if (entry.check == hash >> 32) return entry.cost;
  int least = IMPOSSIBLE;
  each_step(rest, [&](const Step& step) {
    if (step.cost < least) least = std::min(least, step.cost + least_cost(step.rest));
    return least == 0;
  });
  entry = {uint32_t(hash >> 32), least};
  return least;
}

inline void note(Layout& layout, const Step& step) {
  for (uint64_t more = step.stood_for; more; more &= more - 1) layout.swipes |= bit(tile_at(std::countr_zero(more)));
  if (step.size < 4) return;
  layout.loose += {tile_at(std::countr_zero(step.used)), tile_at(std::bit_width(step.used) - 1)};
}
}  // namespace solver

inline Layout lay_out(const Tiles& table, const Tiles& held) {
  using namespace solver;
  Rest rest;
  Layout layout;
  rest.wilds = copies(table, WILD) + copies(held, WILD);
  for (Tile tile : table)
    if (is_number(tile)) rest.all.add(place_of(tile));
  for (Tile tile : held) {
    if (is_number(tile)) rest.all.add(place_of(tile)), rest.held.add(place_of(tile));
    else if (tile != WILD) layout.left += tile;
  }
  int cost = least_cost(rest);
  if (cost >= IMPOSSIBLE) return {held};
  uint64_t melded = 0;
  while (rest.all.once) {
    Step best;
    each_step(rest, [&](const Step& step) { return best = step, step.cost + least_cost(step.rest) == cost; });
    if (best.cost) layout.left += tile_at(std::countr_zero(rest.all.once));
    note(layout, best);
    melded |= best.used, cost -= best.cost, rest = best.rest;
  }
  if (!melded && rest.wilds < 3) return {held};
  if (rest.wilds && melded) {
    layout.loose += WILD;
    layout.swipes |= bit(tile_at(std::bit_width(melded) - 1)) << 1;
  }
  return layout;
}

inline Hand split(const Tiles& table, const Tiles& held) {
  Tiles ready = without(held, lay_out(table, held).left);
  return {table, ready, without(held, ready)};
}

// A part of the ready tiles that can spare none and still earn a free action.
inline Tiles smallest_part(const Hand& hand) {
  Tiles part = hand.ready, order = part;
  std::ranges::stable_sort(order, {}, [](Tile tile) { return tile == WILD ? 0 : face_of(tile); });
  for (Tile tile : order)
    if (has(part, tile) && length(part) > 3)
      if (Tiles smaller = split(hand.table, without(part, tile)).ready; length(smaller) >= 3) part = smaller;
  return part;
}
