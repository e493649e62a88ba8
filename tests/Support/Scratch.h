// Temporary folders, and running the built programs in them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "Platform/Bytes.h"

namespace talus::test {

struct ProcessResult {
    /// The exit status, or 128 plus the number of the signal that ended the program.
    int status = 0;
    std::string output;
    std::string messages;
};

/// A temporary folder that is deleted when the test ends.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    std::string path(const std::string& name) const;
    /// Writes a file, creating any folders in `name`, and returns its full path.
    std::string write(const std::string& name, ByteView contents) const;
    std::string write(const std::string& name, std::string_view text) const { return write(name, ByteView(text)); }
    std::string read(const std::string& name) const;

    /// Runs one of the built programs in this folder, with no display, and with the player's files in `.player`.
    ProcessResult run(const std::string& program, const std::vector<std::string>& arguments) const;

private:
    std::string folder_;
};

}  // namespace talus::test
