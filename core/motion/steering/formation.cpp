#include "motion/steering/formation.hpp"

#include <utility>

namespace headoff {

Formation::Formation(FormationShape shape, std::vector<Vec> path, double radius)
    : shape_(shape), path_(std::move(path)), lengths_{0}, radius_(radius), spacing_(2 * radius + 0.4) {
  for (std::size_t next = 1; next < path_.size(); ++next) {
    lengths_.push_back(lengths_.back() + distance(path_[next - 1], path_[next]));
  }
}

// Odd numbers are on the right, and even ones on the left.
Formation::Offset Formation::offsetOf(int number) const {
  if (shape_ == FormationShape::column) return {number * spacing_, 0};
  const int pair = (number + 1) / 2;
  const double out = pair * spacing_;
  return {shape_ == FormationShape::wedge ? out : 0, number % 2 == 1 ? out : -out};
}

// Before its start, the path goes on backwards.
Vec Formation::pointAt(double along) const {
  if (path_.size() == 1) return path_.front() + Vec{std::min(0.0, along), 0};
  along = std::min(along, lengths_.back());
  const auto leg = std::lower_bound(lengths_.begin() + 1, lengths_.end(), along) - lengths_.begin() - 1;
  return path_[leg] + unit(path_[leg + 1] - path_[leg]) * (along - lengths_[leg]);
}

// Over a stretch, so that the pattern wheels round a bend instead of jumping.
Vec Formation::headingAt(double along) const {
  constexpr double stretch = 1.5;
  return unit(pointAt(along + stretch) - pointAt(along - stretch));
}

Vec Formation::placeAt(double along, double right) const {
  return pointAt(along) + rotated(headingAt(along), {0, 1}) * right;
}

// All the way from where it would be in file to a little ahead of where it would be in the pattern.
bool Formation::hasRoom(int number, const Walls& walls) const {
  constexpr double lookahead = 2;
  constexpr double stride = 0.5;
  const Offset offset = offsetOf(number);
  const double along = travelled_ - offset.back;
  if (!walls.isClear(pointAt(along), placeAt(along, offset.right), radius_ / 2)) return false;
  // The samples stay where they are as it moves, so that the answer does not flicker.
  const int first = static_cast<int>(std::max(0.0, travelled_ - number * spacing_) / stride);
  const int last = static_cast<int>(std::min(along + lookahead, lengths_.back()) / stride);
  for (int sample = first; sample <= last; ++sample) {
    if (!walls.fits(placeAt(sample * stride, offset.right), radius_)) return false;
  }
  return true;
}

Formation::Slot Formation::slot(int number, const Walls& walls) const {
  Offset offset = offsetOf(number);
  const bool narrows = offset.right != 0 && !hasRoom(number, walls);
  if (narrows) offset = {number * spacing_, 0};
  double along = travelled_ - offset.back;
  if (along < 0 && !walls.isClear(pointAt(0), pointAt(along), radius_ / 2)) along = 0;
  return {placeAt(along, offset.right), headingAt(along), lengths_.back() - along, narrows};
}

std::vector<int> Formation::assign(const std::vector<Vec>& bodies) const {
  const int count = static_cast<int>(bodies.size());
  std::vector<int> numbers;
  std::vector<Vec> places;
  for (int number = 0; number < count; ++number) {
    numbers.push_back(number);
    places.push_back(placeAt(travelled_ - offsetOf(number).back, offsetOf(number).right));
  }
  // Two swap whenever that lowers the sum of their squared distances.
  constexpr int passes = 4;
  for (int pass = 0; pass < passes; ++pass) {
    for (int a = 0; a < count; ++a) {
      for (int b = 0; b < a; ++b) {
        const bool cross = dot(bodies[a] - bodies[b], places[numbers[a]] - places[numbers[b]]) < 0;
        if (cross) std::swap(numbers[a], numbers[b]);
      }
    }
  }
  return numbers;
}

}  // namespace headoff
