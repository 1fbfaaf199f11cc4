#include <memory>

#include "boundary.hpp"
#include "scene/json.hpp"
#include "sim/picture.hpp"
#include "sim/report.hpp"
#include "sim/timeline.hpp"

namespace headoff::wasm {
namespace {

using emscripten::val;

Budget asBudget(double nodes) {
  return nodes < static_cast<double>(unlimitedBudget) ? static_cast<Budget>(nodes) : unlimitedBudget;
}

// wasm/engine/live-run.ts is the other half of this class.
class Run {
 public:
  static std::unique_ptr<Run> start(const std::string& scene, bool keepsHistory) {
    return guarded([&] { return std::make_unique<Run>(parseScene(scene), keepsHistory); });
  }
  Run(Scene scene, bool keepsHistory) : timeline_(std::move(scene), keepsHistory) {}

  const Stage& stage() const { return simulation().stage(); }
  int tick() const { return simulation().tick(); }
  int targetTick() const { return timeline_.targetTick(); }
  int endTick() const { return timeline_.endTick().value_or(-1); }
  bool finished() const { return simulation().finished(); }
  int eventCount() const { return static_cast<int>(stage().events().size()); }

  void seek(int tick) {
    guarded([&] { timeline_.seek(tick); });
  }
  bool work(double budget) {
    return guarded([&] { return timeline_.work(asBudget(budget)); });
  }
  bool workOnScores(double budget) {
    return guarded([&] { return timeline_.workOnScores(asBudget(budget)); });
  }
  void edit(const std::string& edit) {
    guarded([&] { timeline_.edit(parseJson(edit, "edit")); });
  }
  void forgetPast() { timeline_.forgetPast(); }
  void revise(const std::string& scene) {
    guarded([&] { timeline_.revise(parseScene(scene)); });
  }

  // Every question that is answered in JSON. `subject` is an agent's id or a scene key, where one is needed.
  std::string ask(const std::string& question, const std::string& subject, const std::string& topic) {
    return guarded([&] { return writeJson(answer(question, subject, topic)); });
  }

  std::string events(int from) const {
    Value list = Value::list();
    for (int index = std::max(from, 0); index < eventCount(); ++index)
      list.push(describe(stage().events()[index], stage()));
    return writeJson(list);
  }

  int width() const { return stage().terrain().width(); }
  std::string terrainStamp() const { return std::to_string(stage().terrain().stamp()); }
  val terrainSymbols() const {
    const std::string_view symbols = stage().terrain().symbols();
    return viewOf(reinterpret_cast<const std::uint8_t*>(symbols.data()), symbols.size());
  }

  // The agents as written, or nothing when they are the same as at the last call.
  std::string castIfChanged() {
    const std::vector<Agent>& agents = stage().agents();
    const auto isSame = [](const Value& known, const Agent& agent) {
      return known == agent.settings.written();
    };
    if (std::equal(cast_.begin(), cast_.end(), agents.begin(), agents.end(), isSame)) return "";
    cast_.clear();
    for (const Agent& agent : agents) cast_.push_back(agent.settings.written());
    return writeJson(Value::list(cast_));
  }

  val poses() {
    poses_.clear();
    for (const Agent& agent : stage().agents()) {
      const Vec at = stage().positionOf(agent);
      const Pose& pose = agent.pose;
      poses_.insert(poses_.end(), {at.x, at.y, pose.facing.x, pose.facing.y, pose.width,
                                   pose.isBox ? 1.0 : 0.0, pose.lift, pose.crouched ? 1.0 : 0.0,
                                   stage().isPresent(agent) ? 1.0 : 0.0, static_cast<double>(agent.outcome)});
    }
    return viewOf(poses_.data(), poses_.size());
  }

  void select(const std::string& agent) { selected_ = agent; }

  // Lists the present shapes. Their numbers are fetched one by one, and only when they are new.
  std::string draw() {
    return guarded([&] {
      overlay_ = drawStage(stage(), stage().find(selected_));
      Value list = Value::list();
      for (const Shape& shape : overlay_.shapes()) {
        list.push(Value::list({nameOf(shape.form), nameOf(shape.role), shape.legend, shape.text, shape.agent,
                               shape.numbers.digest() >> 11}));
      }
      return writeJson(list);
    });
  }
  val shapeNumbers(int index) const {
    const Numbers& numbers = overlay_.shapes()[index].numbers;
    return viewOf(numbers.data(), numbers.size());
  }

 private:
  const Simulation& simulation() const { return timeline_.simulation(); }

  // Names and colours are for the page alone, so the grid does not hold them.
  Value tiles() const {
    Value all = describe(stage().terrain().legend());
    for (const auto& [symbol, entry] : timeline_.scene().written["map"]["legend"].members())
      all.set(symbol, Value(all[symbol]).set("name", entry["name"]).set("colour", entry["colour"]));
    return all;
  }

  Value answer(const std::string& question, const std::string& subject, const std::string& topic) {
    if (question == "scene") return writeScene(timeline_.scene());
    if (question == "baked") return writeScene(baked(timeline_.scene()));
    if (question == "report") return report(simulation());
    if (question == "scores") return timeline_.scores();
    if (question == "tiles") return tiles();
    if (question == "data") return stage().data(subject);
    if (question == "key") {
      const int index = indexOfKey(stage().registry(), subject);
      const System* system = index < 0 ? nullptr : stage().systems()[index].get();
      return system != nullptr ? system->answer(stage(), topic) : Value();
    }
    const Agent* agent = stage().find(subject);
    if (agent == nullptr) return {};
    return question == "inspect" ? inspect(*agent, stage())
                                 : agent->behaviour->answer(stage(), *agent, topic);
  }

  Timeline timeline_;
  std::vector<Value> cast_;
  std::vector<double> poses_;
  Overlay overlay_;
  std::string selected_;
};

}  // namespace

const Stage& stageOf(const val& run) { return run.as<const Run*>(emscripten::allow_raw_pointers())->stage(); }

EMSCRIPTEN_BINDINGS(run) {
  emscripten::class_<Run>("Run")
      .class_function("start", &Run::start)
      .function("tick", &Run::tick)
      .function("targetTick", &Run::targetTick)
      .function("endTick", &Run::endTick)
      .function("finished", &Run::finished)
      .function("eventCount", &Run::eventCount)
      .function("seek", &Run::seek)
      .function("work", &Run::work)
      .function("workOnScores", &Run::workOnScores)
      .function("edit", &Run::edit)
      .function("forgetPast", &Run::forgetPast)
      .function("revise", &Run::revise)
      .function("ask", &Run::ask)
      .function("events", &Run::events)
      .function("width", &Run::width)
      .function("terrainStamp", &Run::terrainStamp)
      .function("terrainSymbols", &Run::terrainSymbols)
      .function("castIfChanged", &Run::castIfChanged)
      .function("poses", &Run::poses)
      .function("select", &Run::select)
      .function("draw", &Run::draw)
      .function("shapeNumbers", &Run::shapeNumbers);
}

}  // namespace headoff::wasm
