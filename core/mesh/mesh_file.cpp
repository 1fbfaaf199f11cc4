#include "mesh/mesh_file.hpp"

#include <cctype>
#include <cstdlib>

#include "base/error.hpp"

namespace headoff::navmesh {
namespace {

class MeshWords {
 public:
  explicit MeshWords(std::string_view text) : rest_(text) {
    if (rest_.starts_with("\xEF\xBB\xBF")) rest_.remove_prefix(3);
  }

  // In lower case; empty at the end.
  std::string word() {
    for (; !rest_.empty() && isSeparator(rest_.front()); rest_.remove_prefix(1)) {
      if (rest_.front() == '\n' || (rest_.front() == '\r' && !rest_.starts_with("\r\n"))) ++line_;
    }
    std::string word;
    for (; !rest_.empty() && !isSeparator(rest_.front()); rest_.remove_prefix(1)) {
      word += static_cast<char>(std::tolower(static_cast<unsigned char>(rest_.front())));
    }
    return word;
  }

  double number(const std::string& what) {
    const std::string text = word();
    if (text.empty()) fail("it ends before " + what);
    char* end = nullptr;
    const double value = std::strtod(text.c_str(), &end);
    if (end != text.c_str() + text.size() || !std::isfinite(value)) fail(what + " must be a number");
    if (std::abs(value) > farthestCoordinate) fail(what + " must lie within 1,000,000,000 of 0");
    return value;
  }

  int whole(const std::string& what, int least, int most) {
    const double value = number(what);
    if (value != std::floor(value) || value < least || value > most) {
      fail(what + " must be a whole number from " + std::to_string(least) + " to " + std::to_string(most));
    }
    return static_cast<int>(value);
  }

  // Passes any title. The word "mesh" in a title is not followed by a number.
  void skipHeading() {
    for (std::string next = word(); !next.empty(); next = word()) {
      if (next != "mesh") continue;
      const std::string version = MeshWords(*this).word();
      if (version.size() == 1 && version[0] >= '0' && version[0] <= '9') return;
    }
    throw Error("syntax", "mesh", "A .mesh file starts with the word \"mesh\" and its version.");
  }

  [[noreturn]] void fail(const std::string& complaint) const {
    throw Error("syntax", "mesh", "Line " + std::to_string(line_) + " of the mesh: " + complaint + '.');
  }

 private:
  static bool isSeparator(char letter) { return static_cast<unsigned char>(letter) <= ' ' || letter == ','; }

  std::string_view rest_;
  int line_ = 1;
};

}  // namespace

ConvexPolygons readMeshFile(std::string_view text) {
  MeshWords words(text);
  words.skipHeading();
  const int version = words.whole("the version", 2, 3);
  const int firstIndex = version == 3 ? 1 : 0;
  const int vertexCount = words.whole("the number of vertices", 0, mostVertices);
  const int faceCount = words.whole("the number of faces", 0, mostVertices);

  ConvexPolygons mesh;
  for (int vertex = 0; vertex < vertexCount; ++vertex) {
    const double x = words.number("a vertex's x");
    mesh.vertices.push_back({x, words.number("a vertex's y")});
    const int around = version == 2 ? words.whole("a vertex's number of faces", 0, mostVertices) : 0;
    for (int face = 0; face < around; ++face) words.number("a face at a vertex");
  }

  std::vector<char> isWalkable;
  std::vector<int> fencedOff;
  for (int face = 0; face < faceCount; ++face) {
    isWalkable.push_back(static_cast<char>(version == 2 || words.whole("a face's walkability", 0, 1) == 1));
    const int size = words.whole("a face's number of vertices", 3, mostVertices);
    std::vector<int> polygon;
    for (int corner = 0; corner < size; ++corner) {
      polygon.push_back(words.whole("a face's vertex", firstIndex, vertexCount - 1 + firstIndex) -
                        firstIndex);
    }
    for (int side = 0; side < size; ++side) {
      const int neighbour = words.whole("a face's neighbour", -faceCount, faceCount);
      if (version == 3 && isWalkable.back() && neighbour < 0) fencedOff.push_back(-neighbour - 1);
    }
    if (isWalkable.back()) mesh.polygons.push_back(std::move(polygon));
  }
  if (!words.word().empty()) words.fail("it goes on after its last face");
  for (const int face : fencedOff) {
    if (!isWalkable[face]) continue;
    throw Error("unsupported", "mesh",
                "Face " + std::to_string(face + 1) + " of the mesh lies behind a wall with no thickness.");
  }
  return mesh;
}

}  // namespace headoff::navmesh
