// Counts the features of a position from the real engine, so that the two can be compared.
#include "features.h"

// `numbers` is in the order read here. Expert sits in seat 0.
extern "C" void count(const Tile* table, const Tile* ready, const Tile* stuck, const int* numbers, float* features) {
  Round round(numbers[0], numbers[1]);
  numbers += 2;
  round.table = table, round.held[0] = Tiles(ready) + stuck;
  round.top = *numbers++, round.pool.resize(*numbers++);
  for (int* field : {&round.colour, &round.top_by, &round.pile, &round.direction}) *field = *numbers++;
  for (int seat = 1; seat < round.seats; seat++) round.held[seat].resize(*numbers++), round.skips[seat] = *numbers++;
  std::ranges::copy(features_of(position_of(round, 0, {table, ready, stuck}), Unseen(round, 0)), features);
}
