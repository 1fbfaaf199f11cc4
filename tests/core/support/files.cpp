#include "support/files.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <filesystem>
#include <fstream>
#include <sstream>

namespace headoff::test {
namespace {

namespace fs = std::filesystem;

fs::path sharedData() {
  fs::path folder = fs::path(HEADOFF_ROOT).parent_path() / "shared" / "data";
  if (!fs::exists(folder)) SKIP("../shared/data is absent");
  return folder;
}

std::string read(const fs::path& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) FAIL("Cannot read " << path);
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

std::vector<std::string> list(const fs::path& root, const std::string& folder, const std::string& extension) {
  std::vector<std::string> paths;
  for (const auto& entry : fs::recursive_directory_iterator(root / folder)) {
    if (entry.path().extension() == extension) {
      paths.push_back(entry.path().lexically_relative(root).generic_string());
    }
  }
  std::sort(paths.begin(), paths.end());
  return paths;
}

}  // namespace

std::string readProjectFile(const std::string& path) { return read(fs::path(HEADOFF_ROOT) / path); }

std::vector<std::string> listProjectFiles(const std::string& folder, const std::string& extension) {
  return list(HEADOFF_ROOT, folder, extension);
}

std::string readSharedFile(const std::string& path) { return read(sharedData() / path); }

std::vector<std::string> listSharedFiles(const std::string& folder, const std::string& extension) {
  return list(sharedData(), folder, extension);
}

}  // namespace headoff::test
