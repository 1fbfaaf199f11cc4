// Watches random runs tick by tick. The checks share no geometry with the bodies: they know the standard
// tiles by heart, and sample each move finely.
#include <catch2/catch_test_macros.hpp>

#include "base/text.hpp"
#include "support/runs.hpp"
#include "tasks/probing/boxes.hpp"
#include "tasks/probing/probe.hpp"

using namespace headoff;
using namespace headoff::test;

namespace {

constexpr int yards = 100;
constexpr int yardSide = 10;
constexpr int watchedTicks = 240;
constexpr double slack = 1e-6;

struct Lump {
  double left, top, right, bottom;  // on the map
  double low, high;
};

struct Sample {
  Vec at;
  double width, feet, head;
  double footing = 0;
};

double floorOfSymbol(char symbol) {
  return symbol == 'h' ? 0.8 : symbol == 'H' ? 1.6 : symbol == 'k' ? 0.25 : 0;
}

char symbolAt(const Stage& stage, Cell cell) {
  return stage.terrain().contains(cell) ? stage.terrain().symbol(cell) : '#';
}

void addLumps(std::vector<Lump>& lumps, char symbol, Vec at, bool flies) {
  const auto whole = [&](double low, double high) {
    lumps.push_back({at.x - 0.5, at.y - 0.5, at.x + 0.5, at.y + 0.5, low, high});
  };
  if (symbol == '#' || (symbol == 'o' && !flies)) whole(-99, 99);
  if (symbol == '_') whole(0, 0.95);
  if (symbol == '=') whole(0.95, 99);
  if (symbol != 'o') whole(-99, floorOfSymbol(symbol));
  if (symbol != ':') return;
  for (const double x : {at.x - 0.5, at.x + 0.2}) {
    for (const double y : {at.y - 0.5, at.y + 0.2}) lumps.push_back({x, y, x + 0.3, y + 0.3, 0, 99});
  }
}

std::vector<Lump> lumpsNear(const Stage& stage, const Agent& agent, Vec at) {
  std::vector<Lump> lumps;
  for (int y = -1; y <= 1; ++y) {
    for (int x = -1; x <= 1; ++x) {
      const Cell cell = nearestCell(at) + Cell{x, y};
      addLumps(lumps, symbolAt(stage, cell), cell.centre(), agent.abilities.has(Mode::fly));
    }
  }
  return lumps;
}

std::vector<Lump> boxLumps(const Stage& stage) {
  std::vector<Lump> lumps;
  const Value areas = stage.system<Boxes>().answer(stage, "areas");
  for (const Value& area : areas.items()) {
    const Value& box = stage.data("boxes").items()[lumps.size()];
    const auto side = [&](int index) { return area.items()[index].number(); };
    lumps.push_back({side(0), side(1), side(2), side(3), box["bottom"].number(), box["top"].number()});
  }
  return lumps;
}

bool isInside(const Sample& body, const std::vector<Lump>& lumps) {
  const double half = body.width / 2 - slack;
  return std::any_of(lumps.begin(), lumps.end(), [&](const Lump& lump) {
    return body.at.x + half > lump.left && body.at.x - half < lump.right && body.at.y + half > lump.top &&
           body.at.y - half < lump.bottom && body.head - slack > lump.low && body.feet + slack < lump.high;
  });
}

// The body as the move that it has just decided on will leave it.
Sample sampleOf(const Stage& stage, const Agent& agent) {
  const Body& body = dynamic_cast<const Probe&>(*agent.behaviour).body();
  return {agent.plan.positionAt(stage.nextTickTime()), body.width(), body.feet, body.feet + body.height(),
          body.footing};
}

Value randomProber(Random& random, int index, double speed) {
  constexpr std::array methods{"blood2", "bug2", "hybrid"};
  Value abilities = Value::record();
  for (const char* mode : modeNames) {
    if (random.chance(mode == modeNames[2] ? 0.2 : 0.7)) abilities.set(mode, 1);
  }
  const int goalRow = random.below(yardSide);
  const char* method = methods[random.below(3)];
  const Value task =
      Value::record({{"type", "probe"}, {"method", method}, {"to", Cell{index * (yardSide - 1), goalRow}}});
  return Value::record({{"id", say("a{}", index)},
                        {"at", Cell{(1 - index) * (yardSide - 1), 4}},
                        {"speed", speed},
                        {"abilities", abilities},
                        {"task", task}});
}

Value randomBox(Random& random) {
  const double x = 2 + 4 * random.fraction();
  const double y = 8 * random.fraction();
  const double side = 0.1 + 1.5 * random.fraction();
  const int kind = random.below(3);
  Value box = Value::record({{"at", Vec{x, y}},
                             {"size", Vec{side, 1}},
                             {"bottom", kind == 1 ? 1.0 : 0.0},
                             {"top", kind == 0 ? 0.7 : 3.0}});
  if (random.chance(0.5)) box.set("through", Value::list({Vec{x, 8 - y}})).set("speed", 1 + random.below(20));
  return box;
}

Value randomYard(Random& random, double speed) {
  const std::string tiles = "..................###__==::oohhHHk";
  Value rows = Value::list();
  for (int y = 0; y < yardSide; ++y) {
    std::string row(yardSide, '.');
    for (int x = 1; x < yardSide - 1; ++x) row[x] = tiles[random.below(static_cast<int>(tiles.size()))];
    rows.push(row);
  }
  const Value legend = parseJson(R"({"h": {"floor": 0.8}, "H": {"floor": 1.6}, "k": {"floor": 0.25}})");
  Value agents;
  Value boxes;
  for (int i = 0; i < 2; ++i) agents.push(randomProber(random, i, speed));
  for (int i = 0; i < 3; ++i) boxes.push(randomBox(random));
  return Value::record({{"format", 1},
                        {"map", Value::record({{"rows", rows}, {"legend", legend}})},
                        {"agents", agents},
                        {"boxes", boxes}});
}

// Within a move it may step up a kerb or begin to fall, so the way is judged at the higher of its feet.
bool tunnels(const Stage& stage, const Agent& agent, const Sample& from, const Sample& to) {
  const std::vector<Lump> boxes = boxLumps(stage);
  const int samples = static_cast<int>(distance(from.at, to.at) / 0.05);
  for (int i = 1; i <= samples; ++i) {
    const Vec at = from.at + (to.at - from.at) * i / (samples + 1);
    const Sample body{at, std::min(from.width, to.width), std::max(from.feet, to.feet) + 0.3,
                      std::min(from.head, to.head)};
    if (isInside(body, lumpsNear(stage, agent, at)) || isInside(body, boxes)) return true;
  }
  return false;
}

// Returns what went wrong in this tick, if anything did.
std::string faultOf(const Stage& stage, const Agent& agent, const Sample& before, const Sample& after) {
  if (isInside(after, lumpsNear(stage, agent, after.at))) return "is in a tile";
  if (isInside(after, boxLumps(stage))) return "is in a box";
  if (tunnels(stage, agent, before, after)) return "passed through a solid";
  const Agent& other = stage.agents()[1 - agent.index];
  const Vec apart = other.plan.positionAt(stage.nextTickTime()) - after.at;
  const double room = (other.pose.width + after.width) / 2 - slack;
  return std::abs(apart.x) < room && std::abs(apart.y) < room ? "is in the other body" : "";
}

struct Watch {
  Sample last;
  double stoodAt = 0;
};

// Drops count from where it last stood, not from the top of a jump.
bool fellTooFar(const Agent& agent, Watch& watch, const Sample& now) {
  const bool tooFar = now.feet < watch.stoodAt - 1 - slack && !agent.abilities.has(Mode::fly);
  if (now.feet == now.footing) watch.stoodAt = now.feet;
  return tooFar;
}

// Plays the run. Empty when nothing goes wrong.
std::string firstFaultIn(Simulation& run) {
  const Stage& stage = run.stage();
  std::vector<Watch> watches;
  for (int tick = 0; tick < watchedTicks && !run.finished(); ++tick) {
    std::int64_t budget = Simulation::unlimited;
    run.advanceTo(tick, budget);
    for (const Agent& agent : stage.agents()) {
      const Sample now = sampleOf(stage, agent);
      if (tick == 0) watches.push_back({now});
      Watch& watch = watches[agent.index];
      std::string fault = faultOf(stage, agent, watch.last, now);
      if (fellTooFar(agent, watch, now)) fault = "fell too far";
      if (!fault.empty()) return say("{} {} at {} in tick {}", agent.id, fault, now.at, tick);
      watch.last = now;
    }
  }
  return "";
}

}  // namespace

TEST_CASE("no body overlaps a solid, tunnels, or takes a drop that is too deep") {
  constexpr std::array speeds{3.0, 12.0, 60.0, 1000.0};
  int arrivals = 0;
  for (int seed = 1; seed <= yards; ++seed) {
    Random random(seed);
    const Value scene = randomYard(random, speeds[seed % speeds.size()]);
    Simulation run(readScene(scene));
    const std::string fault = firstFaultIn(run);
    INFO(writeJson(scene));
    CAPTURE(fault);
    CHECK(fault.empty());
    CHECK(eventsOf(run, "a0", "displaced").empty());
    for (const Agent& agent : run.stage().agents()) arrivals += agent.outcome == Outcome::arrived ? 1 : 0;
  }
  // Bodies that stayed where they were would pass all the rest.
  CHECK(arrivals > yards / 2);
}
