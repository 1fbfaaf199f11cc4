#pragma once

#include <string>
#include <vector>

namespace headoff::test {

// Paths are relative to the repository.
std::string readProjectFile(const std::string& path);
std::vector<std::string> listProjectFiles(const std::string& folder, const std::string& extension);

// Paths are relative to ../shared/data. Both skip the running test when that folder is absent.
std::string readSharedFile(const std::string& path);
std::vector<std::string> listSharedFiles(const std::string& folder, const std::string& extension);

}  // namespace headoff::test
