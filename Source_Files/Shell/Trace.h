#pragma once

#include <cstdio>
#include <memory>
#include <string>

#include "Shell/Game.h"

namespace talus {

/// The game's state as one line of JSON, with its line end.
std::string trace_line(const Game& game);

/// Writes whole lines as the game runs, so that another program can follow it.
class TraceWriter {
public:
    /// `-` is standard output, and an empty path is nowhere. Throws InputError, as does `write`.
    explicit TraceWriter(std::string path);

    void write(const Game& game);

private:
    [[noreturn]] void refuse() const;

    std::string path_;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
};

}  // namespace talus
