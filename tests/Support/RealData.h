// Real maps and Aleph One's recordings may not be redistributed, so tests find them through TALUS_TEST_DATA.
#pragma once

#include <string>
#include <vector>

namespace talus::test {

/// Empty if TALUS_TEST_DATA does not name a folder.
std::string real_data_folder();
std::string real_file(const std::string& relative_path);

/// The rows of a tab-separated file, without its heading and its `#` lines.
std::vector<std::vector<std::string>> read_table(const std::string& path);

}  // namespace talus::test

#define REQUIRE_REAL_DATA()                      \
    if (talus::test::real_data_folder().empty()) \
    GTEST_SKIP() << "needs real maps: set TALUS_TEST_DATA to their folder"
