#pragma once

#include <memory>
#include <utility>
#include <vector>

namespace headoff {

// A list that grows at its end. Copies share all but the last chunk, so checkpoints do not multiply history.
template <class T>
class Log {
 public:
  std::size_t size() const { return sealed_.size() * chunkSize + tail_.size(); }
  bool empty() const { return tail_.empty(); }

  const T& operator[](std::size_t index) const {
    const std::size_t chunk = index / chunkSize;
    return (chunk < sealed_.size() ? *sealed_[chunk] : tail_)[index % chunkSize];
  }
  const T& back() const { return tail_.back(); }
  T& back() { return tail_.back(); }

  void push(T entry) {
    if (tail_.size() == chunkSize) {
      sealed_.push_back(std::make_shared<const std::vector<T>>(std::exchange(tail_, {})));
    }
    tail_.push_back(std::move(entry));
  }

  // Drops all but the latest entries, of which a chunk or more is kept. Indices then count from the first
  // kept.
  void forgetOld() {
    if (sealed_.size() < 2) return;
    forgotten_ += (sealed_.size() - 1) * chunkSize;
    sealed_.erase(sealed_.begin(), sealed_.end() - 1);
  }
  std::size_t forgotten() const { return forgotten_; }

 private:
  static constexpr std::size_t chunkSize = 128;
  std::vector<std::shared_ptr<const std::vector<T>>> sealed_;
  std::vector<T> tail_;
  std::size_t forgotten_ = 0;
};

}  // namespace headoff
