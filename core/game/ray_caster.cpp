#include "game/ray_caster.hpp"

#include <algorithm>

#include "base/error.hpp"

namespace headoff::game {
namespace {

// Sweeps are this much wider than the body and overlaps narrower, so that touching is never in doubt.
constexpr double skin = 0.01;
// How far a body may have been pressed into something, as a share of the way from its outline to its centre.
constexpr double deepestDent = 0.2;

// The heights at which a body is felt for: none is more than a quarter of a person from the next.
std::vector<double> levelsOf(const Body& body) {
  constexpr double widestGap = 0.5;
  const double top = body.feet + body.height() - skin;
  const double bottom = std::min(top, std::max(body.highestStep(), Mobility::stepUpHeight) + skin);
  const int gaps = std::clamp(static_cast<int>(std::ceil((top - bottom) / widestGap)), 1, 7);
  std::vector<double> levels(gaps + 1);
  for (int level = 0; level <= gaps; ++level) levels[level] = bottom + (top - bottom) * level / gaps;
  return levels;
}

Hit hitAt(Vec point, double distance, Vec inwards) {
  return {distance, inwards, {{Footprint::around(point, 0), 0, infinity}}};
}

}  // namespace

double RayCaster::distanceAlong(Vec from, double height, Vec heading, double reach) const {
  const std::optional<double> share =
      (*cast_)(from * scale_, (from + heading * reach) * scale_, height * scale_);
  if (!share) return infinity;
  if (*share >= 0 && *share <= 1) return *share < 1 ? *share * reach : infinity;
  refuse("cast", "must return a share from 0 to 1, or null when the way is clear.");
}

std::optional<Hit> RayCaster::castRay(Vec from, double height, Vec heading, double reach) const {
  const double range = distanceAlong(from, height, heading, reach);
  if (range == infinity) return std::nullopt;
  return hitAt(from + heading * range, range, heading);
}

// A second ray, just beside the first, finds a second point of the face that it struck.
std::optional<Vec> RayCaster::faceAt(Vec from, Vec centre, double height, Vec heading, double range) const {
  constexpr double apart = skin / 4;
  const Vec left{heading.y, -heading.x};
  const Vec aside = left * (dot(centre - from, left) < 0 ? -apart : apart);
  const double beside = distanceAlong(from + aside, height, heading, range + 40 * apart);
  if (beside == infinity || beside == 0) return std::nullopt;
  const Vec along = unit(aside + heading * (beside - range));
  // The library tells faces apart by equality, so rounding is taken out.
  const auto rounded = [](double part) { return std::floor(part * 64 + 0.5); };
  const Vec square = unit({rounded(along.y), rounded(-along.x)});
  return dot(square, heading) < 0 ? Vec{} - square : square;
}

std::optional<Hit> RayCaster::feel(Vec centre, const Feeler& feeler, double height, Vec heading,
                                   double reach) const {
  Vec from = centre + feeler.offset;
  double range = distanceAlong(from, height, heading, reach);
  if (range == 0) {
    // It touches something, which stops it only from going deeper.
    from = centre + feeler.offset * (1 - deepestDent);
    const double dent = deepestDent * dot(feeler.offset, feeler.outwards);
    range = distanceAlong(from, height, heading, reach + dent);
    if (range == infinity || range == 0) return std::nullopt;
    const Vec inwards = faceAt(from, centre, height, heading, range).value_or(feeler.outwards);
    return hitAt(from + heading * range, std::max(0.0, range - 2 * dent), inwards);
  }
  if (range == infinity) return std::nullopt;
  const std::optional<Vec> face =
      feeler.isCorner ? faceAt(from, centre, height, heading, range) : std::nullopt;
  return hitAt(from + heading * range, range, face.value_or(feeler.outwards));
}

// A post or a sharp corner can slip between the feelers, but not past a ray along the side.
std::optional<Hit> RayCaster::feelAcross(const Body& body, Vec outwards, double height, Vec shift) const {
  const double half = body.width() / 2;
  const Vec along{outwards.y, outwards.x};
  const Vec from = body.at + shift + outwards * half - along * (half * (1 - deepestDent));
  const double range = distanceAlong(from, height, along, 2 * half * (1 - deepestDent));
  if (range == infinity) return std::nullopt;
  return hitAt(from + along * range, std::max(0.0, length(shift) - half), outwards);
}

std::optional<Hit> RayCaster::sweep(const Body& body, Vec heading, double reach) const {
  const double half = body.width() / 2 + skin;
  std::vector<Vec> leadingSides;
  if (std::abs(heading.x) > touching) leadingSides.push_back({heading.x > 0 ? 1.0 : -1.0, 0});
  if (std::abs(heading.y) > touching) leadingSides.push_back({0, heading.y > 0 ? 1.0 : -1.0});
  const std::vector<double> levels = levelsOf(body);
  std::optional<Hit> first;
  for (const Vec outwards : leadingSides) {
    for (const double place : {0.0, -1.0, 1.0}) {
      const Feeler feeler{(outwards + Vec{outwards.y, outwards.x} * place) * half, outwards, place != 0};
      for (const double height : levels) {
        const std::optional<Hit> hit = feel(body.at, feeler, height, heading, reach);
        if (hit && (!first || hit->distance < first->distance - touching)) first = hit;
      }
    }
  }
  for (const Vec outwards : leadingSides) {
    for (const double height : levels) {
      if (!first) first = feelAcross(body, outwards, height, heading * reach);
    }
  }
  return first;
}

// Round the outline, and across it.
bool RayCaster::overlapsAt(const Body& body, double height) const {
  const double side = body.width() - 2 * skin;
  Vec corner = body.at - Vec{side, side} / 2;
  if (distanceAlong(corner, height, unit({1, 1}), side * sqrt2) < infinity) return true;
  for (const Vec heading : {Vec{1, 0}, Vec{0, 1}, Vec{-1, 0}, Vec{0, -1}}) {
    if (distanceAlong(corner, height, heading, side) < infinity) return true;
    corner = corner + heading * side;
  }
  return false;
}

bool RayCaster::fits(const Body& body) const {
  return std::ranges::none_of(levelsOf(body), [&](double height) { return overlapsAt(body, height); });
}

double RayCaster::groundUnder(const Body& body) const {
  double solid = Mobility::stepUpHeight;
  double clear = body.feet;
  if (clear <= solid || !overlapsAt(body, solid)) return 0;
  if (overlapsAt(body, clear - 2 * skin)) return clear;
  while (clear - solid > skin) {
    const double middle = (solid + clear) / 2;
    (overlapsAt(body, middle) ? solid : clear) = middle;
  }
  return clear;
}

}  // namespace headoff::game
