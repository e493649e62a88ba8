#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "Platform/Bytes.h"

namespace talus::test {

struct ProcessResult {
    /// 128 plus the signal, if one ended the program.
    int status = 0;
    std::string output;
    std::string messages;
};

/// A folder that lasts as long as a test.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    std::string path(const std::string& name) const;
    /// Makes any folders in `name`, and returns the whole path.
    std::string write(const std::string& name, ByteView contents) const;
    std::string write(const std::string& name, std::string_view text) const { return write(name, ByteView(text)); }
    std::string read(const std::string& name) const;

    /// Runs one of the built programs in this folder, with no display, and with the player's files in `.player`.
    ProcessResult run(const std::string& program, const std::vector<std::string>& arguments) const;

private:
    std::string folder_;
};

}  // namespace talus::test
